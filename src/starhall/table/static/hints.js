// The hint panel. While it is open, it asks the coach about each decision that this screen owes.

import { reveal } from "./areas.js";
import { spot } from "./board.js";
import { api, byId, make, toast } from "./common.js";
import { mark } from "./marks.js";

const PAUSE = 200;

const table = `/api/tables/${document.body.dataset.table}`;
const panel = byId("coach");
const toggle = byId("hint");
const list = byId("coach-choices");
let position = null;
let shown = { position: null, choices: [] };
let asking = false;
let timer;

const percent = (chance) => (
  chance > 0 && chance < .001 ? "under 0.1%" : `${(100 * chance).toFixed(chance % 1 ? 1 : 0)}%`
);
const markOf = ({ clicks }, at) => ({ clicks, label: `${at + 1}`, kind: at ? "is-other" : "is-best" });
const markAll = () => mark(shown.choices.map(markOf));
const detail = (title, text) => (text ? make("p", "", make("b", "", `${title} `), text) : "");
const oddsOf = (odds) => odds.map(({ what, chance }) => `${what}, ${percent(chance)}`).join(". ");

function card(choice, at) {
  const play = make("button", "button small", "Play");
  play.setAttribute("aria-label", `Play: ${choice.text}`);
  play.addEventListener("click", () => {
    panel.focus();
    play.disabled = true;
    api("POST", `${table}/moves`, { position: shown.position, actions: choice.actions }).catch((error) => {
      play.disabled = false;
      toast(error.message);
    });
  });
  const { kind, label } = markOf(choice, at);
  const chance = make("span", "coach-chance", make("strong", "", percent(choice.chance)), choice.as_good ? " about as good" : " to win");
  const item = make(
    "li", "coach-choice",
    make("div", "coach-head", make("span", `coach-label ${kind}`, label), chance, play),
    make("p", "coach-text", choice.text),
    detail("Then:", choice.then.join(". ")),
    detail("Odds:", oddsOf(choice.odds)),
    detail("Leads to:", choice.leads_to.join(" ")),
    detail("Points expected:", choice.points),
  );
  for (const name of ["pointerenter", "focusin"]) item.addEventListener(name, () => mark([markOf(choice, at)]));
  for (const name of ["pointerleave", "focusout"]) item.addEventListener(name, markAll);
  return item;
}

function show(note, hint = { position: null, choices: [], odds: [] }) {
  shown = hint;
  byId("coach-note").textContent = note;
  byId("coach-rough").hidden = !hint.rough;
  list.replaceChildren(...hint.choices.map(card));
  byId("coach-odds").hidden = !hint.odds.length;
  byId("coach-odds").querySelector("tbody").replaceChildren(...hint.odds.map(({ what, chance }) => (
    make("tr", "", make("td", "", what), make("td", "", percent(chance)))
  )));
  const first = hint.choices[0]?.clicks.findLast(({ on }) => on === "spot");
  if (first) reveal(spot(first.name));
  if (first) spot(first.name)?.scrollIntoView({ block: "nearest" });
  markAll();
}

function refresh() {
  clearTimeout(timer);
  if (panel.hidden) return show("");
  if (!position) return show("A hint comes with your next decision.");
  if (shown.position === position) return markAll();
  show("Thinking\u2026");
  // A player who clicks on at once wants no hint, and the position would be gone.
  timer = setTimeout(ask, PAUSE);
}

async function ask() {
  if (asking || document.body.dataset.state !== "ready") return refresh();
  const asked = position;
  asking = true;
  const answer = await api("POST", `${table}/hint`, { position }).catch((error) => error);
  asking = false;
  if (panel.hidden || asked !== position) refresh();
  else if (answer instanceof Error) show(answer.message);
  else show("", { ...answer, position });
}

function open(wanted) {
  panel.hidden = !wanted;
  toggle.setAttribute("aria-expanded", wanted);
  (wanted ? panel : toggle).focus();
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
