// The part of the set-up form that says whether the game will be rated, and why not.

import { inputOf } from "./forms.js";

const box = inputOf("rated");
const note = /** @type {HTMLElement} */ (document.getElementById("rating-terms"));
let isWanted = Boolean(box?.checked);

box?.addEventListener("change", () => {
  isWanted = box.checked;
});

/**
 * Show what stands in the way, and say whether the game is rated.
 * @param {Record<string, boolean>} obstacles
 */
export function showRated(obstacles) {
  const isBarred = Object.values(obstacles).includes(true);
  const isRated = isWanted && !isBarred;
  if (box) Object.assign(box, { disabled: isBarred, checked: isRated });
  /** @type {Record<string, boolean>} */
  const holds = { ...obstacles, rated: isRated, unrated: !isRated };
  for (const part of note.querySelectorAll("span")) part.hidden = !holds[part.dataset.when ?? ""];
  return isRated;
}
