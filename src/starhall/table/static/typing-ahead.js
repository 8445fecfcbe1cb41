// Holds what is typed while the editor waits for the server, and then types it where it belongs.

import { controlsOf, enter, one } from "./editor-fields.js";

const HELD = /^(.|Tab|Enter|Backspace|ArrowDown|ArrowUp)$/;

/** @type {KeyboardEventInit[]} */
const keys = [];
/** @type {Promise<unknown>[]} */
const waits = [];
let isHolding = false;

/**
 * @param {Promise<unknown>} until If it gives false, the keys have lost their place and are dropped.
 * @param {KeyboardEventInit[]} first Keys that have had to wait already.
 */
export async function holdKeys(until, ...first) {
  waits.push(until);
  keys.unshift(...first);
  if (isHolding) return;
  isHolding = true;
  while (waits.length || keys.length) {
    if (!waits.length) replay(keys.shift() ?? {});
    else if ((await waits.shift()) === false) keys.length = 0;
  }
  isHolding = false;
}

/**
 * Does for a held key what the browser would have done.
 * @param {KeyboardEventInit} pressed
 */
function replay({ key = "", shiftKey }) {
  const field = /** @type {HTMLInputElement} */ (document.activeElement);
  const event = new KeyboardEvent("keydown", { key, shiftKey, bubbles: true, cancelable: true });
  if (!field.dispatchEvent(event)) return;
  if (key === "Tab") {
    const controls = controlsOf(one("#component"));
    enter(controls[controls.indexOf(field) + (shiftKey ? -1 : 1)] ?? field);
  } else if (field.type === "text" && (key.length === 1 || key === "Backspace")) {
    const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
    const from = key.length > 1 && start === end ? Math.max(start - 1, 0) : start;
    field.setRangeText(key.length === 1 ? key : "", from, end, "end");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  } else if (field.type === "checkbox" && key === " ") {
    field.click();
  }
}

addEventListener(
  "keydown",
  (event) => {
    if (!isHolding || !event.isTrusted || event.ctrlKey || event.metaKey) return;
    if (!HELD.test(event.key)) return;
    // A second Enter must not confirm a card that nobody has seen.
    if (event.key !== "Enter" || keys.length) keys.push(event);
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);
