// Moves the focus round the board. A part of it with many things to play is one tab stop.

import { reveal } from "./areas.js";
import { board } from "./board.js";
import { TIPPED } from "./tips.js";

const MOST_STOPS = 2;
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PLAYABLE = "#board .is-legal, #bar [data-key]";

const all = (selector) => [...document.querySelectorAll(selector)];
// Regions that differ only by a number, such as a row of tracks, are one part of the board.
const groupOf = (element) => element.closest(".region, #choices")?.id.replace(/-\d+$/, "");

/** Leave each large group one tab stop: the focus, if it is there. */
export function placeTabStops() {
  const groups = new Map();
  for (const element of all("#board .is-legal, #choices button")) {
    const group = groupOf(element);
    groups.set(group, [...groups.get(group) ?? [], element]);
  }
  for (const members of groups.values()) {
    const stop = members.includes(document.activeElement) ? document.activeElement : members[0];
    for (const member of members) member.tabIndex = member === stop || members.length <= MOST_STOPS ? 0 : -1;
  }
}

function centre(element) {
  const box = element.getBoundingClientRect();
  return box.width || box.height ? [box.left + box.width / 2, box.top + box.height / 2] : null;
}

function nearest(origin, [across, down], candidates) {
  const from = centre(origin);
  let [best, shortest] = [null, Infinity];
  for (const element of from ? candidates : []) {
    const to = centre(element);
    if (!to) continue;
    const [x, y] = [to[0] - from[0], to[1] - from[1]];
    const ahead = x * across + y * down;
    const distance = ahead + 3 * Math.abs(x * down + y * across);
    if (ahead > 1 && distance < shortest) [best, shortest] = [element, distance];
  }
  return best;
}

const inReach = () => all(PLAYABLE).filter((each) => centre(each) || each.closest(".is-tabbed > .is-closed"));

function destination({ key, shiftKey, target }) {
  if (key === "End") return document.querySelector("#buttons .primary") ?? document.querySelector("#bar [data-key]") ?? inReach().at(-1);
  if (key === "Home") return board.querySelector(".is-legal");
  const direction = DIRECTIONS[key];
  if (!direction) return null;
  const playable = inReach();
  const at = playable.indexOf(target);
  if (shiftKey || at < 0) return nearest(target, direction, all(`#board :is(${TIPPED}), #bar button`));
  // Left and right go in order, so that they miss nothing however the things lie.
  return direction[0] ? playable.at((at + direction[0]) % playable.length) : nearest(target, direction, playable);
}

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const isAdrift = event.target.matches("body, #stage") && !DIRECTIONS[event.key];
  const next = (isAdrift || event.target.closest("#board, #bar")) && destination(event);
  if (!next) return;
  event.preventDefault();
  if (next.tabIndex < 0) next.tabIndex = -1;
  reveal(next);
  next.focus();
});
document.addEventListener("focusin", ({ target }) => target.dataset.key && placeTabStops());
