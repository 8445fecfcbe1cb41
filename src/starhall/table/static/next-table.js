// At a table, counts the other tables that await this player. It is loaded only if they have some.

import { api } from "./common.js";

const REFRESH = 30000;
const link = /** @type {HTMLElement} */ (document.getElementById("next-table"));
const counter = /** @type {HTMLElement} */ (link.querySelector(".awaited-count"));

async function count() {
  if (document.hidden) return;
  /** @type {{ id: string }[] | null} */
  const tables = await api("GET", "/api/awaited").catch(() => null);
  if (!tables) return;
  const others = tables.filter(({ id }) => id !== document.body.dataset.table).length;
  counter.textContent = String(others);
  link.hidden = !others;
}

count();
setInterval(count, REFRESH);
document.addEventListener("visibilitychange", count);
