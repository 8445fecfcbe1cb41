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

const cards = () => [...list.querySelectorAll(".coach-choice")];
const markAll = () => mark(cards());

/** Where the details of all the choices do not fit, only the current one keeps them. */
function fit() {
  panel.classList.remove("is-brief");
  panel.classList.toggle("is-brief", panel.scrollHeight > panel.clientHeight);
}

function choose(number) {
  for (const [at, card] of cards().entries()) card.classList.toggle("is-current", at === number);
  for (const pick of list.querySelectorAll("#coach-picks > *")) pick.setAttribute("aria-pressed", Number(pick.dataset.choice) === number);
  fit();
}

/** A small window's strip opens over the board. */
function showWhole(wanted) {
  panel.classList.toggle("is-whole", wanted);
  byId("coach-whole").setAttribute("aria-expanded", wanted);
  fit();
}

function show(note, html = "") {
  shown = html ? position : null;
  byId("coach-note").textContent = note;
  list.innerHTML = html;
  panel.scrollTo(0, 0);
  if (!html) showWhole(false);
  choose(0);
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
byId("coach-whole")?.addEventListener("click", () => showWhole(!panel.classList.contains("is-whole")));
onClick("data-choice", (number, button) => {
  const card = cards()[number];
  choose(Number(number));
  // A card's own button has gone, now that its details show.
  if (card.contains(button)) card.querySelector("[data-actions]").focus();
  card.scrollIntoView({ block: "nearest" });
  mark([card]);
});
if (panel) addEventListener("resize", fit);
for (const name of ["pointerover", "focusin"]) {
  list?.addEventListener(name, ({ target }) => target.closest(".coach-choice") && mark([target.closest(".coach-choice")]));
}
for (const name of ["pointerleave", "focusout"]) list?.addEventListener(name, ({ pointerType }) => pointerType === "touch" || markAll());
onClick("data-actions", (actions, play) => {
  panel.focus();
  play.disabled = true;
  return api("POST", `/api${table}/moves`, { position: shown, actions: JSON.parse(actions) }).finally(() => { play.disabled = false; });
});
