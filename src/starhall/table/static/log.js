// The log, grouped by turn, and the live region that reads it out.

import { place } from "./board.js";
import { byId, make } from "./common.js";

const MOST_ANNOUNCED = 40;
const SHORTEST_ROUTINE = 3;
const log = byId("log");
const announcer = byId("announcer");

export function seatMark(seat) {
  return byId("seat-marks").content.children[seat]?.cloneNode(true) ?? "";
}

// An entry shows a run of lines that are alike, and keeps them as its `run`.
const likeness = (line) => line.routine ?? line.stem ?? line.text;

function paragraph(text, lines) {
  const element = make("p", "line", text);
  element.places = lines.flatMap((line) => line.places ?? []);
  return element;
}

/** Each text once, with how often it came. */
function counted(texts) {
  const times = (text) => texts.filter((each) => each === text).length;
  return [...new Set(texts)].map((text) => (times(text) > 1 ? `${text}\u00a0\u00d7${times(text)}` : text));
}

function fill(entry) {
  const { run } = entry;
  const [{ text, seat, heading, stem = "", routine }] = run;
  if (heading) return entry.replaceChildren(make("h2", "line", seatMark(seat), text));
  if (routine) {
    const lines = run.map((line) => paragraph(line.text, [line]));
    if (run.length < SHORTEST_ROUTINE) return entry.replaceChildren(...lines);
    const title = make("summary", "", `${routine} (${run.length})`);
    title.tabIndex = -1;
    return entry.replaceChildren(make("details", "", title, ...lines));
  }
  if (run.length === 1) return entry.replaceChildren(paragraph(text, run));
  const things = counted(run.map((line) => line.text.slice(stem.length).replace(/\.$/, "")));
  const last = things.pop();
  entry.replaceChildren(paragraph(`${stem}${things.join(", ")}${things.length ? " and " : ""}${last}.`, run));
}

/** Add lines to a log-like list. Returns the entry of each. */
export function write(list, lines) {
  const entries = lines.map((line) => {
    if (line.heading || !list.lastElementChild) list.append(make("section", `turn seat-${line.heading ? line.seat : null}`));
    const turn = list.lastElementChild;
    const [first] = turn.lastElementChild?.run ?? [];
    if (!first || first.heading || likeness(first) !== likeness(line)) turn.appendChild(make("div", "entry")).run = [];
    turn.lastElementChild.run.push(line);
    return turn.lastElementChild;
  });
  new Set(entries).forEach(fill);
  return entries;
}

/** Make a change, and stay at the end of the list unless the reader has scrolled away. */
export function following(list, change) {
  const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 60;
  change();
  if (atEnd) list.scrollTop = list.scrollHeight;
}

export function announce(text) {
  announcer.append(make("p", "", text));
  while (announcer.children.length > MOST_ANNOUNCED) announcer.firstChild.remove();
}

export function addLines(lines) {
  if (!lines.length) return;
  following(log, () => write(log, lines));
  for (const line of lines) announce(line.text);
}

export function setLines(lines, since = lines.length) {
  log.replaceChildren();
  const first = write(log, lines)[since];
  if (first && since) first.before(make("p", "since", "Since your last move"));
  log.scrollTop = log.scrollHeight;
}

export function dropLines(count) {
  for (const entry of [...log.querySelectorAll(".entry")].reverse()) {
    if (!count) break;
    const turn = entry.parentNode;
    count -= entry.run.splice(-count).length;
    if (entry.run.length) fill(entry);
    else entry.remove();
    if (!turn.querySelector(".entry")) turn.remove();
  }
  announce("A move was undone.");
}

// Pointing at a line lights the places that it speaks of.
let lit = [];
function light(places = []) {
  for (const element of lit) element.classList.remove("is-told");
  lit = places.map(place).filter(Boolean).map((element) => element.closest("g[data-spot]") ?? element);
  for (const element of lit) element.classList.add("is-told");
}
log.addEventListener("pointerover", ({ target }) => light(target.places));
log.addEventListener("pointerleave", () => light());

// The folds are no tab stops, or a long game would have dozens.
log.addEventListener("keydown", ({ key, target }) => {
  if (key !== "Enter" || target !== log) return;
  const open = Boolean(log.querySelector("details:not([open])"));
  following(log, () => log.querySelectorAll("details").forEach((fold) => { fold.open = open; }));
});

// The chat takes its room from the log as it grows.
new ResizeObserver(() => log.scrollTo(0, log.scrollHeight)).observe(log);

// On a narrow screen the log is a drawer.
const toggle = byId("log-toggle");
toggle.addEventListener("click", () => {
  toggle.setAttribute("aria-expanded", document.body.classList.toggle("side-open"));
  toggle.classList.remove("has-news");
  for (const list of [log, byId("chat")]) list?.scrollTo(0, list.scrollHeight);
});
