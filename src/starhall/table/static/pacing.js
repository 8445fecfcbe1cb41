// Shares out the time of a turn among its frames, so that a long turn takes no longer to watch.

/** A turn lasts as long as this many frames at the reader's pace: three seconds at the usual one. */
const FRAMES_A_TURN = 4.6;
/** While a bot is still thinking, time is kept back for this many frames. */
const FRAMES_TO_COME = 3;

/** @typedef {{ opens_turn: boolean }} Frame */

let spent = 0;

/** Give the frames that follow a whole turn's time. */
export function restartClock() {
  spent = 0;
}

/**
 * How long a frame stays, in milliseconds.
 * @param {Frame} frame
 * @param {Frame[]} waiting The frames that have arrived and follow it.
 * @param {boolean} isOpenEnded Whether more may come before the reader's next decision.
 * @param {number} pace The longest that a frame stays.
 * @returns {number}
 */
export function timeFor(frame, waiting, isOpenEnded, pace) {
  if (frame.opens_turn) restartClock();
  const nextTurn = waiting.findIndex((each) => each.opens_turn);
  const others = nextTurn >= 0 ? nextTurn : waiting.length + (isOpenEnded ? FRAMES_TO_COME : 0);
  const time = Math.max(0, Math.min(pace, (pace * FRAMES_A_TURN - spent) / (others + 1)));
  spent += time;
  return time;
}
