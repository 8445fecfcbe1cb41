// Tells a press that was meant for a control from one that the control slid under.

/** A second press on the same point within this many milliseconds belongs to the first. */
const BOUNCE = 500;
const SAME_POINT = 24;

/** @typedef {{ actions?: string[], select?: string[], final?: boolean }} Control */
/** @typedef {{ x: number, y: number, at: number, offered: Map<string, Control> }} Press */

/** @type {Map<string, Control>} */
let offered = new Map();
/** @type {Press | undefined} */
let press;
/** @type {Press | undefined} */
let pressBefore;

/** @param {Map<string, Control>} controls What the page now offers, by key. */
export function offer(controls) {
  offered = controls;
}

/**
 * Whether a click on a control began before it meant what it does now. So it is too when the
 * second of two quick presses finds a button that cannot be undone in the place of another.
 * @param {string} key
 * @param {UIEvent} event
 * @returns {boolean}
 */
export function isStale(key, event) {
  // A key press and a screen reader's click have no count.
  if (!event.detail || !press) return false;
  /** @type {(earlier: Press) => boolean} */
  const differs = (earlier) =>
    JSON.stringify(earlier.offered.get(key)) !== JSON.stringify(offered.get(key));
  if (differs(press)) return true;
  if (!offered.get(key)?.final || !pressBefore || !differs(pressBefore)) return false;
  return (
    press.at - pressBefore.at < BOUNCE &&
    Math.hypot(press.x - pressBefore.x, press.y - pressBefore.y) < SAME_POINT
  );
}

addEventListener(
  "pointerdown",
  ({ clientX, clientY, timeStamp }) => {
    [pressBefore, press] = [press, { x: clientX, y: clientY, at: timeStamp, offered }];
  },
  true,
);
