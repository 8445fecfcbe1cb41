// The editor's lab: starts a run for the changed cards, and follows it.

import { api, onClick, request } from "./common.js";
import { controlsOf, one } from "./editor-fields.js";
import { patch } from "./morph.js";

const LOOK_AFTER_MS = 1500;
const MOST_MINUTES = 10_000;
const route = `/packs/${document.body.dataset.pack}/lab`;
const dialog = /** @type {HTMLDialogElement} */ (one("#lab"));
const isBusy = () => ["waiting", "running"].includes(one("#lab-state").dataset.status ?? "");

let timer = 0;
let looks = 0;
/** @type {{ time: number, done: number } | undefined} */
let firstSeen;
let minutes = 0;

/** Work out the minutes left from the pace since this page first saw the run move. */
function notePace() {
  const bar = one("#lab-view").querySelector("progress");
  if (!bar?.value || bar.value < (firstSeen?.done ?? 0)) firstSeen = undefined;
  else firstSeen ??= { time: performance.now(), done: bar.value };
  minutes = 0;
  if (!bar || !firstSeen || bar.value === firstSeen.done) return;
  const each = (performance.now() - firstSeen.time) / (bar.value - firstSeen.done);
  minutes = Math.min(Math.ceil((each * (bar.max - bar.value)) / 60_000), MOST_MINUTES);
}

/** Show the run as it stands, and go on looking while it is under way and in sight. */
async function look() {
  clearTimeout(timer);
  const number = ++looks;
  try {
    const html = await (await request("GET", `${route}?minutes=${minutes}`)).text();
    if (number !== looks) return;
    patch(one("#lab-view"), html);
    notePace();
    one("#lab-problem").textContent = "";
    one("#lab-cancel").hidden = !isBusy();
    one("#lab-again").hidden = isBusy();
  } finally {
    if (number === looks && dialog.open && isBusy()) {
      timer = setTimeout(() => telling(look), LOOK_AFTER_MS);
    }
  }
}

/** @param {() => Promise<unknown>} step */
const telling = (step) =>
  step().catch((error) => {
    one("#lab-problem").textContent = error.message;
  });

async function start() {
  const [seats, games] = controlsOf(one("#lab-again")).map((each) => each.value);
  const [mode, players] = seats.split(" ");
  await api("POST", `/api${route}`, { options: { mode, players }, games: Number(games) });
  await look();
}

/** Show the lab, and start a run unless one is under way or has measured this revision. */
export async function openLab() {
  dialog.showModal();
  await telling(async () => {
    await look();
    if (!isBusy() && !("fresh" in one("#lab-state").dataset)) await start();
  });
}

one("#lab-again").addEventListener("submit", async (event) => {
  event.preventDefault();
  await telling(start);
  one("#lab-cancel").focus();
});

onClick("data-cancel-lab", async () => {
  await telling(() => api("DELETE", `/api${route}`).then(look));
  one("#lab-again button").focus();
});
