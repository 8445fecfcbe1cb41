// The coach's marks: a ring and a label on each thing that a choice has you click.

import { board, boxOf, spot } from "./board.js";
import { byId, make } from "./common.js";

const layer = byId("stage").appendChild(make("div", "coach-layer"));
let marked = [];

/** Show these marks and no others. Each is a choice's `clicks`, with a `label` and a `kind`. */
export function mark(choices) {
  marked = choices;
  place();
}

function place() {
  for (const old of document.querySelectorAll(".coach-ring")) old.remove();
  const rings = new Map();
  for (const { clicks, label, kind } of marked) {
    for (const { on, name } of clicks) {
      const element = on === "spot" ? spot(name) : document.querySelector(`[data-key="${CSS.escape(`${on} ${name}`)}"]`);
      if (!element) continue;
      if (!rings.has(element)) rings.set(element, ring(element, on, kind));
      rings.get(element)?.append(make("span", `coach-label ${kind}`, label));
    }
  }
}

// On the board a ring lies over its spot, since a shape in a drawing cannot hold one.
function ring(element, on, kind) {
  const shape = make("span", `coach-ring ${kind}`);
  shape.setAttribute("aria-hidden", "true");
  if (on !== "spot") return element.appendChild(shape);
  const box = !isUnderPinned(element) && boxOf(element);
  for (const side of box ? ["left", "top", "width", "height"] : []) shape.style[side] = `${box[side]}px`;
  return box ? layer.appendChild(shape) : null;
}

/** On a phone, a spot can scroll under a region that stays pinned. */
function isUnderPinned(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const region = document.elementFromPoint(left + width / 2, top + height / 2)?.closest(".region");
  return Boolean(region) && !region.contains(element) && getComputedStyle(region).position === "sticky";
}

new ResizeObserver(place).observe(board);
byId("stage").addEventListener("scroll", place, true);
board.addEventListener("starhall:still", place);
