// Where the log is shut away, a rival's turn leaves its one-line summary in sight for a while.

import { byId } from "./common.js";

const STAY = 6000;
const recap = /** @type {HTMLElement} */ (byId("recap"));
let timer = 0;

function hide() {
  recap.hidden = true;
}

/** @param {{ summary?: { text: string } }[]} lines What has just been added to the log. */
export function showRecap(lines) {
  const summary = lines.findLast((line) => line.summary)?.summary;
  if (!summary) return;
  recap.textContent = summary.text;
  recap.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(hide, STAY);
}

for (const name of ["pointerdown", "keydown"]) addEventListener(name, hide, true);
