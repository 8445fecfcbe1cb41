// Shows a table's clocks. The server sends a reading when they change, and the page counts on
// from it by its own stopwatch, so the browser's date and time do not matter.

import { api, confirmed, onClick, toast } from "./common.js";
import { notifyHere } from "./notices.js";
import { say } from "./words.js";

/**
 * @typedef {{ name: string, left: number | null, yours: boolean }} Seat
 * @typedef {object} Reading The API's `Clocks`.
 * @property {boolean} started
 * @property {number | null} running
 * @property {number} free
 * @property {number} low
 * @property {boolean} you_may_claim
 * @property {("replaced" | "lost")[]} outcomes
 * @property {Seat[]} seats
 */

const TICK = 200;
/** A stopwatch may stand still while its device sleeps. The date then gains on it by this much. */
const SLEPT = 2000;
const [MINUTE, HOUR, DAY] = [60, 3600, 86400];

/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
const find = (selector, within = document) =>
  /** @type {HTMLElement} */ (within.querySelector(selector));

const table = `/api/tables/${document.body.dataset.table}`;
const onlyWatches = "watch" in document.body.dataset;
const faces = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#clocks .clock")]);
/** @type {Map<number, "low" | "out">} What has been said about each seat. */
const warned = new Map();
/** @type {Reading | undefined} */
let reading;
let readAt = 0;
let dateOffset = 0;

/** @type {(count: number, unit: string) => string} */
const amount = (count, unit) =>
  count.toLocaleString(document.documentElement.lang, { style: "unit", unit, unitDisplay: "long" });

/** @param {number} seconds Whole ones. */
function figures(seconds) {
  const [days, hours] = [Math.floor(seconds / DAY), Math.floor((seconds % DAY) / HOUR)];
  if (days) return say("days-and-hours", { days, hours });
  const parts = [Math.floor((seconds % HOUR) / MINUTE), seconds % MINUTE];
  return (hours ? [hours, ...parts] : parts)
    .map((part, at) => String(part).padStart(at ? 2 : 1, "0"))
    .join(":");
}

/** @param {number} seconds */
function inWords(seconds) {
  if (seconds >= 2 * HOUR) return amount(Math.floor(seconds / HOUR), "hour");
  if (seconds >= 2 * MINUTE) return amount(Math.floor(seconds / MINUTE), "minute");
  return amount(Math.ceil(seconds), "second");
}

/** @type {(element: HTMLElement, text: string) => void} */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {(number: number, level: "low" | "out", text: string, show: boolean) => void} */
function warnOnce(number, level, text, show) {
  if (warned.get(number) === level || (level === "low" && warned.has(number))) return;
  warned.set(number, level);
  if (show) toast(text);
  notifyHere(text);
}

function tick() {
  if (!reading) return;
  const { running, free, low, seats, started } = reading;
  const charged = (performance.now() - readAt) / 1000 - free;
  // Without a connection, the page cannot tell whether the server is charging anyone.
  const isKnown = document.body.dataset.state !== "lost";
  /** @type {number | undefined} */
  let late;
  for (const [number, seat] of seats.entries()) {
    const [face, runs] = [faces[number], isKnown && number === running];
    face.hidden = seat.left === null;
    if (seat.left === null || (number === running && !isKnown)) continue;
    const left = Math.max(0, seat.left - (runs ? Math.max(0, charged) : 0));
    write(find("bdi", face), seat.name);
    write(find(".figures", face), figures(Math.ceil(left)));
    face.classList.toggle("is-running", runs);
    face.classList.toggle("is-low", left <= low);
    face.classList.toggle("is-out", !left);
    face.classList.toggle("is-yours", seat.yours && !onlyWatches);
    if (left > 2 * low) warned.delete(number);
    else if (!runs && warned.has(number)) warned.set(number, "low");
    if (!runs || onlyWatches) continue;
    if (!left && charged >= 0) late = number;
    else if (seat.yours && left && left <= low)
      warnOnce(number, "low", say("time-low", { time: inWords(left) }), true);
  }
  find("#clocks").classList.toggle("is-waiting", !started);
  showLateness(reading, late);
}

/** @type {(reading: Reading, late: number | undefined) => void} */
function showLateness({ seats, you_may_claim: mayClaim, outcomes }, late) {
  const offer = find("#late");
  offer.hidden = late === undefined || !mayClaim;
  if (late === undefined) return;
  const { name, yours } = seats[late];
  find("[data-replace-late]").hidden = !outcomes.includes("replaced");
  find("[data-forfeit]").hidden = !outcomes.includes("lost");
  Object.assign(offer.dataset, { seat: late, name });
  write(find("p", offer), say("time-out-of", { name }));
  if (yours && outcomes.length) warnOnce(late, "out", say("time-out"), true);
  else if (mayClaim) warnOnce(late, "out", say("time-out-of", { name }), false);
}

/** @param {Reading} fresh */
function take(fresh) {
  [reading, readAt] = [fresh, performance.now()];
  dateOffset = Date.now() - readAt;
  tick();
}

async function checkForSleep() {
  const offset = Date.now() - performance.now();
  if (!reading || Math.abs(offset - dateOffset) < SLEPT) return;
  dateOffset = offset;
  const before = reading;
  const fresh = await api("GET", `${table}/clocks`).catch(() => null);
  if (fresh && reading === before) take(fresh);
}

document.addEventListener("socket-clocks", (event) =>
  take(/** @type {CustomEvent} */ (event).detail.clocks),
);
setInterval(() => {
  checkForSleep();
  tick();
}, TICK);

onClick("data-replace-late", () =>
  api("PUT", `${table}/seats/${find("#late").dataset.seat}/bot`, {}),
);
onClick("data-forfeit", async () => {
  const { seat, name = "" } = find("#late").dataset;
  if (await confirmed(say("forfeit-warning", { name }), say("forfeit")))
    await api("POST", `${table}/seats/${seat}/forfeit`);
});
