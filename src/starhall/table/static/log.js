// The log, grouped by turn, and the live region that reads it out. The server makes every word.

import { reveal } from "./areas.js";
import { place } from "./board.js";
import { byId, make } from "./common.js";
import { showDrawer } from "./menu.js";

/**
 * @typedef {object} Line
 * @property {string} text
 * @property {string} [html] The same with icons. The server has escaped the names in it.
 * @property {number | null} [seat]
 * @property {boolean} [heading] It opens a turn.
 * @property {string[]} [places] What it speaks of on the board.
 * @property {number} [replaces] How many of the last lines go, to make way for it.
 * @property {Line} [summary] On a heading, the turn before it in one line.
 *
 * @typedef {{ section: HTMLElement, lines: Line[], summary?: Line }} Turn
 */

const MOST_ANNOUNCED = 40;
const NEAR_THE_END = 60;
const log = /** @type {HTMLElement} */ (byId("log"));
const announcer = /** @type {HTMLElement} */ (byId("announcer"));
const marks = /** @type {HTMLTemplateElement} */ (byId("seat-marks"));
/** @type {WeakMap<Element, string[]>} */
const placesOf = new WeakMap();
/** @type {Turn[]} */
let turns = [];
/** @type {Line | undefined} */
let firstNews;

/** @param {number | null | undefined} seat */
export function seatMark(seat) {
  return marks.content.children[seat ?? -1]?.cloneNode(true) ?? "";
}

/** @param {string} tag @param {string} className @param {Line} line @returns {HTMLElement} */
function shown(tag, className, line) {
  const words = make("span", "", line.text);
  if (line.html) words.innerHTML = line.html;
  const element = make(tag, className, words);
  placesOf.set(element, line.places ?? []);
  return element;
}

/** @param {Line} line */
function lineElement(line) {
  const element = shown(line.heading ? "h2" : "p", "line", line);
  if (line.heading) element.prepend(seatMark(line.seat));
  return element;
}

/** @param {Turn} turn */
function fill({ section, lines, summary }) {
  const since = make("p", "since", log.dataset.since);
  const elements = lines.map(lineElement);
  const news = firstNews ? lines.indexOf(firstNews) : -1;
  if (!summary) {
    if (news >= 0) elements.splice(news, 0, since);
    section.replaceChildren(...elements);
    return;
  }
  const places = lines.flatMap((line) => line.places ?? []);
  const gist = shown("summary", "gist", { ...summary, places });
  gist.prepend(seatMark(lines[0].seat));
  gist.tabIndex = -1;
  section.replaceChildren(news >= 0 ? since : "", make("details", "", gist, ...elements));
}

/** Take lines off the end. @param {number} count @param {Set<Turn>} changed */
function drop(count, changed) {
  for (let left = count; left > 0 && turns.length; left--) {
    const turn = turns[turns.length - 1];
    turn.lines.pop();
    changed.add(turn);
    if (turn.lines.length) continue;
    turn.section.remove();
    turns.pop();
    changed.delete(turn);
    const before = turns.at(-1);
    if (!before) return;
    before.summary = undefined;
    changed.add(before);
  }
}

/** @param {Line[]} lines */
function append(lines) {
  /** @type {Set<Turn>} */
  const changed = new Set();
  for (const line of lines) {
    drop(line.replaces ?? 0, changed);
    if (!line.text) continue;
    let turn = turns.at(-1);
    if (turn && line.summary) changed.add(Object.assign(turn, { summary: line.summary }));
    if (!turn || line.heading) {
      const section = make("section", `turn seat-${line.heading ? line.seat : null}`);
      turn = { section: log.appendChild(section), lines: [] };
      turns.push(turn);
    }
    turn.lines.push(line);
    changed.add(turn);
  }
  changed.forEach(fill);
}

/** Add lines to a list other than the log. @param {HTMLElement} list @param {Line[]} lines */
export function write(list, lines) {
  for (const line of lines) {
    list.append(make("section", `turn seat-${line.seat}`, lineElement(line)));
  }
}

/**
 * Make a change, and stay at the end of the list unless the reader has scrolled away.
 * @param {HTMLElement} list @param {() => void} change
 */
export function following(list, change) {
  const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_THE_END;
  change();
  if (atEnd) list.scrollTop = list.scrollHeight;
}

/** @param {string} text */
export function announce(text) {
  announcer.append(make("p", "", text));
  while (announcer.children.length > MOST_ANNOUNCED) announcer.firstChild?.remove();
}

/** @param {Line[]} lines */
export function addLines(lines) {
  if (!lines.length) return;
  following(log, () => append(lines));
  for (const line of lines) announce(line.text);
}

/** @param {Line[]} lines @param {number} since Where the lines after the reader's move begin. */
export function setLines(lines, since = 0) {
  log.replaceChildren();
  turns = [];
  firstNews = since ? lines[since] : undefined;
  append(lines);
  log.scrollTop = log.scrollHeight;
}

/** @param {number} count */
export function dropLines(count) {
  /** @type {Set<Turn>} */
  const changed = new Set();
  drop(count, changed);
  changed.forEach(fill);
  announce(log.dataset.undone ?? "");
}

/** @type {Element[]} */
let lit = [];

/** Light the places that a line speaks of. @param {EventTarget | null} target */
function light(target) {
  const line = target instanceof Element ? target.closest(".line, .gist") : null;
  for (const element of lit) element.classList.remove("is-told");
  lit = ((line && placesOf.get(line)) ?? []).flatMap((name) => {
    const element = place(name);
    return element ? [element.closest("g[data-spot]") ?? element] : [];
  });
  for (const element of lit) element.classList.add("is-told");
}

for (const list of [log, byId("news-lines")]) {
  list?.addEventListener("pointerover", ({ target }) => light(target));
  list?.addEventListener("pointerleave", () => list.offsetWidth && light(null));
}

// The folds are no tab stops, or a long game would have dozens.
log.addEventListener("keydown", ({ key, target }) => {
  if (key !== "Enter" || target !== log) return;
  const open = Boolean(log.querySelector("details:not([open])"));
  following(log, () => {
    for (const fold of log.querySelectorAll("details")) fold.open = open;
  });
});

// The drawer covers the board, so a click on a line closes it and shows what the line speaks of.
log.addEventListener("click", ({ target }) => {
  light(target);
  if (!(target instanceof Element) || !target.closest(".line") || !lit.length) return;
  reveal(...lit);
  showDrawer(false);
});
addEventListener("pointerdown", () => light(null), true);

// The chat takes its room from the log as it grows, and the drawer opens at the latest of both.
const resizes = new ResizeObserver((changes) => {
  for (const { target } of changes) target.scrollTo(0, target.scrollHeight);
});
for (const list of [log, byId("chat")]) if (list) resizes.observe(list);
