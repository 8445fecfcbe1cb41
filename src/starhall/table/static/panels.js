// The dialogs round the table, and the chat. They act through the public API.

import { api, byId, confirmed, make, onClick, request, settings, toast } from "./common.js";
import "./copying.js";
import { following, seatMark } from "./log.js";
import { patch } from "./morph.js";
import { say } from "./words.js";

const table = `/api/tables/${document.body.dataset.table}`;
const chat = byId("chat");
const TABLES_REMEMBERED = 50;
let lastLine = 0;
let lastSpoken = 0;

/** The last spoken line that this browser has shown, for each of the latest tables. */
const linesRead = () => new Map(settings.get("chat-read") ?? []);

function noteRead() {
  const read = linesRead();
  if (!chat.clientHeight || lastSpoken <= (read.get(table) ?? 0)) return;
  read.delete(table);
  settings.set("chat-read", [...read.set(table, lastSpoken)].slice(-TABLES_REMEMBERED));
}
if (chat) new ResizeObserver(noteRead).observe(chat);

export function showPanels(panels) {
  for (const [name, html] of Object.entries(panels)) patch(byId(`panel-${name}`), html);
}

export function openDialog(name) {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  byId(name).showModal();
  // Otherwise a key pressed for the game would land on the dialog's first button.
  byId(name).tabIndex = -1;
  byId(name).focus();
}

export const takeBack = (seat) => api("DELETE", `${table}/seats/${seat}/bot`);

async function makeLink(path, button) {
  const host = "host" in button.dataset;
  byId("private-link").value = (await api("POST", `${table}/${path}`, { host })).url;
  byId("private-seat").hidden = path.startsWith("host");
  byId("private-host").hidden = !host;
  openDialog("private");
}

export function addChat(lines, isNews) {
  const fresh = lines.filter((line) => line.number > lastLine);
  if (!chat || !fresh.length) return;
  lastLine = fresh.at(-1).number;
  following(chat, () => {
    for (const { seat, name, text } of fresh) {
      const who = name ? make("span", `seat-name seat-${seat}`, seatMark(seat), " ", make("bdi", "", name), ": ") : "";
      chat.append(make("p", name ? "" : "muted", who, make("bdi", "", text)));
    }
  });
  lastSpoken = fresh.findLast((line) => line.name)?.number ?? lastSpoken;
  noteRead();
  const isUnread = lastSpoken > (linesRead().get(table) ?? 0);
  if ((isNews || isUnread) && !chat.clientHeight) byId("log-toggle").classList.add("has-news");
}

byId("say")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const field = byId("saying");
  const text = field.value.trim();
  field.value = "";
  try {
    if (text) await api("POST", `${table}/chat`, { text });
  } catch (error) {
    field.value ||= text;
    toast(error.message);
  }
});

onClick("data-open", openDialog);
onClick("data-take-back", takeBack);
onClick("data-hand-over", async (seat) => {
  await api("PUT", `${table}/seats/${seat}/bot`, { level: byId(`level-${seat}`)?.value });
});
onClick("data-resign", async (seat, button) => {
  const warning = say("resign-warning", button.dataset);
  if (await confirmed(warning, say("resign"))) await api("POST", `${table}/seats/${seat}/resign`);
});
onClick("data-add-device", (path, button) => makeLink(`${path}/devices`, button));
onClick("data-replace-link", async (path, button) => {
  const warning = say("replace-warning");
  if (await confirmed(warning, say("replace-link"))) await makeLink(`${path}/link`, button);
});
onClick("data-reissue", async (seat, button) => {
  const warning = say("reissue-warning", button.dataset);
  if (!await confirmed(warning, say("reissue"))) return;
  byId("reissued-link").value = (await api("POST", `${table}/seats/${seat}/reissue`)).url;
  byId("reissued-text").textContent = say("reissue-send", button.dataset);
  openDialog("reissued");
});
onClick("data-rematch", async () => {
  location.assign(`/tables/${(await api("POST", `${table}/rematch`)).id}`);
});
onClick("data-download", async () => {
  const response = await request("GET", `${table}/record`);
  const link = make("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = response.headers.get("Content-Disposition").split('"')[1];
  link.click();
});

for (const dialog of document.querySelectorAll("dialog.panel")) {
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const box = dialog.getBoundingClientRect();
    if (target === dialog && (x < box.left || x > box.right || y < box.top || y > box.bottom)) dialog.close();
  });
}
