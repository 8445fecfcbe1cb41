// The home page: opens records, deletes tables, and keeps "My tables" fresh.

import { api, byId, confirmed, greet, leaveFor, onClick, request, toast } from "./common.js";
import { patchChildren } from "./morph.js";
import { say } from "./words.js";

const REFRESH = 15000;
const MOST_MEGABYTES = 16;
const title = document.title;

function countTurns() {
  const turns = Number(byId("next-table").dataset.count);
  document.title = turns ? `(${turns}) ${say("your-move", { title })}` : title;
}

async function refresh() {
  const response = await request("GET", location.href).catch(() => null);
  if (!response) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  patchChildren(byId("listings"), fresh.getElementById("listings"));
  patchChildren(byId("awaited"), fresh.getElementById("awaited"));
  patchChildren(byId("challenged"), fresh.getElementById("challenged"));
  countTurns();
}

onClick("data-delete", async (table) => {
  if (!await confirmed(say("delete-table"), say("delete"))) return;
  await api("DELETE", `/api/tables/${table}`);
  await refresh();
});

byId("upload")?.addEventListener("click", () => byId("record").click());
byId("record")?.addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (!file) return;
  byId("upload").disabled = true;
  try {
    // A refusal in the middle of an upload would reach the page only as a broken connection.
    if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(say("record-too-large", { megabytes: MOST_MEGABYTES }));
    toast(say("checking-record", { file: file.name }), true);
    const { table } = await api("POST", "/api/records", file);
    leaveFor(`/tables/${table.id}`, say("opened", { file: file.name }));
    addEventListener("pagehide", () => toast(""), { once: true });
  } catch (error) {
    toast(`${say("not-opened", { file: file.name })} ${error.message}`, true);
  }
  byId("upload").disabled = false;
  target.value = "";
});

greet();
countTurns();
setInterval(refresh, REFRESH);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
addEventListener("pageshow", (event) => event.persisted && refresh());
