// The coach's marks: a ring and a label on each thing that a choice has you click.

import { reveal } from "./areas.js";
import { board, boxOf, spot } from "./board.js";
import { byId, make } from "./common.js";

const layer = byId("stage").appendChild(make("div", "coach-layer"));
let marked = [];

/** Mark these choices' cards and no others, and open the area in which the first is played. */
export function mark(cards) {
  marked = [...cards].map(({ dataset }) => ({ ...dataset, clicks: JSON.parse(dataset.clicks) }));
  const first = marked[0]?.clicks.findLast(({ on }) => on === "spot");
  if (first) reveal(spot(first.name));
  if (first) spot(first.name)?.scrollIntoView({ block: "nearest" });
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
  const box = boxOf(element);
  for (const side of box ? ["left", "top", "width", "height"] : []) shape.style[side] = `${box[side]}px`;
  return box ? layer.appendChild(shape) : null;
}

new ResizeObserver(place).observe(board);
byId("stage").addEventListener("scroll", place, true);
board.addEventListener("starhall:still", place);
