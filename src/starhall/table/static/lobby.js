// The lobby: keeps its tables fresh, joins them, and answers challenges.

import { api, byId, greet, onClick } from "./common.js";
import { refresh } from "./forms.js";

const REFRESH = 4000;

/** @param {string} path */
async function sitDown(path) {
  const { table } = await api("POST", path).catch(async (error) => {
    await refresh();
    throw error;
  });
  location.assign(`/tables/${table.id}`);
}

/**
 * @param {string} method
 * @param {string} path
 */
async function callOff(method, path) {
  await api(method, path).finally(refresh);
  byId("open-title")?.focus();
}

// A row must not move away under a pointer that is about to click it.
const isAimedAt = () =>
  matchMedia("(hover: hover)").matches && document.querySelector("#offers button:hover");

async function keepFresh() {
  if (!document.hidden && !isAimedAt()) await refresh().catch(() => null);
}

onClick("data-join", (/** @type {string} */ id) => sitDown(`/api/lobby/${id}/join`));
onClick("data-accept", (/** @type {string} */ id) => sitDown(`/api/challenges/${id}/accept`));
onClick("data-decline", (/** @type {string} */ id) =>
  callOff("POST", `/api/challenges/${id}/decline`),
);
onClick("data-withdraw", (/** @type {string} */ id) => callOff("DELETE", `/api/challenges/${id}`));

greet();
setInterval(keepFresh, REFRESH);
document.addEventListener("visibilitychange", keepFresh);
addEventListener("pageshow", (event) => event.persisted && keepFresh());
