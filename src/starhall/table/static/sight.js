// Where the board is taller than the screen, brings what glows into sight, or points to it.

import { board, reducedMotion } from "./board.js";
import { byId } from "./common.js";
import { say } from "./words.js";

const MARGIN = 44;
const ENOUGH = 0.5;

const stage = byId("stage");
const pointers = { above: byId("more-above"), below: byId("more-below") };

/** The top and bottom of each glowing spot, measured from the top of the board, in order. */
function spans() {
  if (stage.scrollHeight <= stage.clientHeight) return [];
  const origin = stage.getBoundingClientRect().top - stage.scrollTop;
  return [...board.querySelectorAll(".is-legal")]
    .map((element) => element.getBoundingClientRect())
    .filter((box) => box.height)
    .map((box) => ({ top: box.top - origin, middle: (box.top + box.bottom) / 2 - origin, bottom: box.bottom - origin }))
    .sort((one, other) => one.top - other.top);
}

const above = (spots, top) => spots.filter((each) => each.middle < top);
const below = (spots, top) => spots.filter((each) => each.middle > top + stage.clientHeight);

/** The nearest scroll position that shows the most of these spots whole. */
function bestView(spots) {
  const room = stage.clientHeight - 2 * MARGIN;
  const views = spots.map((first) => {
    const shown = spots.filter((each) => each.top >= first.top && (each === first || each.bottom <= first.top + room));
    const bottom = Math.max(...shown.map((each) => each.bottom));
    const top = Math.min(first.top - MARGIN, Math.max(stage.scrollTop, bottom - room - MARGIN));
    return { top, count: shown.length, distance: Math.abs(top - stage.scrollTop) };
  });
  return views.sort((one, other) => other.count - one.count || one.distance - other.distance)[0];
}

function scrollTo({ top }) {
  stage.scrollTo({ top, behavior: reducedMotion.matches ? "instant" : "smooth" });
}

/** Say how many glowing spots lie off each end of the screen. */
export function pointToSpots() {
  const spots = spans();
  for (const [side, beyond] of Object.entries({ above, below })) {
    const count = beyond(spots, stage.scrollTop).length;
    pointers[side].hidden = !count;
    pointers[side].textContent = side === "above" ? say("above", { count }) : say("below", { count });
  }
}

/** Scroll to the glowing spots, unless enough of them show already. */
export function revealSpots() {
  const spots = spans();
  if (!spots.length) return;
  const best = bestView(spots);
  const shown = spots.length - above(spots, stage.scrollTop).length - below(spots, stage.scrollTop).length;
  if (shown < best.count * ENOUGH) scrollTo(best);
}

for (const [side, beyond] of Object.entries({ above, below })) {
  pointers[side].addEventListener("click", () => {
    const spots = beyond(spans(), stage.scrollTop);
    if (spots.length) scrollTo(bestView(spots));
  });
}
stage.addEventListener("scroll", pointToSpots, { passive: true });
new ResizeObserver(pointToSpots).observe(stage);
