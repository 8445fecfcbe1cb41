// The hint panel. While it is open, it asks the coach about each decision that this screen owes.

import { api, byId, onClick, request } from "./common.js";
import { mark } from "./marks.js";
import { say } from "./words.js";

const PAUSE = 200;

const table = `/tables/${document.body.dataset.table}`;
const panel = byId("coach");
const toggle = byId("hint");
const list = byId("coach-choices");
let position = null;
let shown = null;
let asking = false;
let timer;

const markAll = () => mark(list.querySelectorAll(".coach-choice"));

function show(note, html = "") {
  shown = html ? position : null;
  byId("coach-note").textContent = note;
  list.innerHTML = html;
  list.scrollTo(0, 0);
  markAll();
}

function refresh() {
  clearTimeout(timer);
  if (panel.hidden) return show("");
  if (!position) return show(say("hint-later"));
  if (shown === position) return markAll();
  show(say("thinking"));
  // A player who clicks on at once wants no hint, and the position would be gone.
  timer = setTimeout(ask, PAUSE);
}

async function ask() {
  if (asking || document.body.dataset.state !== "ready") return refresh();
  const asked = position;
  asking = true;
  const answer = await request("POST", `${table}/hint`, { position }).then((response) => response.text()).catch((error) => error);
  asking = false;
  if (panel.hidden || asked !== position) refresh();
  else if (answer instanceof Error) show(answer.message);
  else show("", answer);
}

function open(wanted) {
  panel.hidden = !wanted;
  toggle.setAttribute("aria-expanded", wanted);
  (wanted ? panel : [toggle, byId("menu-toggle")].find((each) => each.offsetWidth))?.focus();
  refresh();
}

/** The table has settled on this status. */
export function showHints(status) {
  if (!panel) return;
  position = status.owed && !status.cover ? status.position : null;
  // A lesson has its own advice, and allows only its own moves.
  toggle.hidden = Boolean(status.over || status.lesson);
  if (toggle.hidden) panel.hidden = true;
  refresh();
}

toggle?.addEventListener("click", () => open(panel.hidden));
byId("coach-close")?.addEventListener("click", () => open(false));
for (const name of ["pointerover", "focusin"]) {
  list?.addEventListener(name, ({ target }) => target.closest(".coach-choice") && mark([target.closest(".coach-choice")]));
}
for (const name of ["pointerleave", "focusout"]) list?.addEventListener(name, ({ pointerType }) => pointerType === "touch" || markAll());
onClick("data-actions", (actions, play) => {
  panel.focus();
  play.disabled = true;
  return api("POST", `/api${table}/moves`, { position: shown, actions: JSON.parse(actions) }).finally(() => { play.disabled = false; });
});
