// The review page. The moment is kept in the address, so a reload or a link returns to it.

import { draw } from "./board.js";
import { api, byId, onClick, request, toast } from "./common.js";
import { mark } from "./marks.js";
import { showDrawer } from "./menu.js";
import "./tips.js";
import { say } from "./words.js";

const POLL = 300;

const page = document.body.dataset;
const last = Number(page.last);
const chances = byId("chances") && JSON.parse(byId("chances").textContent);
const eyes = byId("eyes");
// A player's review opens on a mistake of their own, or on none.
const OWN_MISTAKE = `.mistake > .entry${eyes.value && `[data-seat="${eyes.value}"]`}`;
let wanted = null;
let shown = null;
let busy = false;

async function awaitReview() {
  try {
    const { progress, review } = await api("POST", `/api/tables/${page.table}/review`);
    byId("progress").value = progress;
    if (!chances) location.reload();
    else if (review) await showFindings();
    else setTimeout(awaitReview, POLL);
  } catch (error) {
    byId("problem").textContent = `${error.message} ${say("reload")}`;
  }
}

/** They join the page in place, since the reader may be moving along the chart. */
async function showFindings() {
  const response = await request("GET", location.pathname);
  const whole = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const id of ["findings", "mistake-marks"]) byId(id).replaceWith(whole.getElementById(id));
  byId("next-mistake").hidden = whole.getElementById("next-mistake").hidden;
  if (wanted === first && wanted.moment === last) document.querySelector(OWN_MISTAKE)?.click();
}

function pointAt(moment) {
  if (!chances) return;
  byId("moment").value = moment;
  for (const end of ["x1", "x2"]) byId("cursor").setAttribute(end, `${100 * moment / (last || 1)}%`);
  for (const figure of document.querySelectorAll("[data-chance]")) {
    figure.textContent = chances[moment][figure.dataset.chance].toLocaleString(document.documentElement.lang, { style: "percent" });
  }
  byId("moment").setAttribute("aria-valuetext", `${say("moment", { moment, last })} ${document.querySelector(".legend").innerText}`);
}

async function show({ moment, seat, entry }) {
  const { regions, lines, over } = await api("GET", `/tables/${page.table}/review/${moment}${seat && `?seat=${seat}`}`);
  draw(regions);
  mark(entry?.closest(".mistake")?.querySelectorAll(".coach-choice") ?? []);
  byId("caption").textContent = `${say("moment", { moment, last })} ${lines.slice(-2).join(" ")}`;
  byId("play-on").disabled = over;
  history.replaceState(null, "", `#${moment}`);
}

async function go(moment, entry = null) {
  wanted = { moment: Math.max(0, Math.min(last, moment)), seat: eyes.value, entry };
  for (const each of document.querySelectorAll(".mistake > .entry")) each.setAttribute("aria-expanded", each === entry);
  pointAt(wanted.moment);
  const mistake = entry?.closest(".mistake");
  byId("caption").hidden = Boolean(mistake);
  mistake?.closest("details")?.setAttribute("open", "");
  mistake?.scrollIntoView({ block: "nearest" });
  if (busy) return;
  busy = true;
  page.state = "waiting";
  while (shown !== wanted) await show(shown = wanted).catch((error) => toast(error.message));
  busy = false;
  page.state = "ready";
}

onClick("data-moment", (moment, entry) => {
  if (entry.dataset.seat) eyes.value = entry.dataset.seat;
  showDrawer(false);
  go(Number(moment), entry);
});
byId("next-mistake").addEventListener("click", () => {
  const entries = [...document.querySelectorAll(".mistake > .entry")];
  entries[(entries.indexOf(wanted.entry) + 1) % entries.length].click();
});
byId("play-on").addEventListener("click", async () => {
  if (byId("play-on").ariaDisabled) return;
  byId("play-on").ariaDisabled = "true";
  try {
    const seat = wanted.seat ? Number(wanted.seat) : null;
    const { table } = await api("POST", `/api/tables/${page.table}/play-on`, { moment: wanted.moment, seat });
    location.assign(`/tables/${table.id}`);
  } catch (error) {
    toast(error.message);
  }
  byId("play-on").ariaDisabled = null;
});
byId("back").addEventListener("click", () => go(wanted.moment - 1));
byId("forward").addEventListener("click", () => go(wanted.moment + 1));
byId("moment")?.addEventListener("input", ({ target }) => go(target.valueAsNumber));
eyes.addEventListener("change", () => go(wanted.moment, wanted.entry));
document.addEventListener("keydown", ({ key, target }) => {
  const moment = { ArrowLeft: wanted.moment - 1, ArrowRight: wanted.moment + 1 }[key];
  if (moment !== undefined && !target.closest("input, select, #tabs")) go(moment);
});

// The report has another height once a phone is turned, or the drawer is closed.
new ResizeObserver(() => wanted.entry?.closest(".mistake")?.scrollIntoView({ block: "nearest" })).observe(byId("side"));

const linked = parseInt(location.hash.slice(1), 10);
const costliest = document.querySelector(OWN_MISTAKE);
if (costliest && !(linked < last)) costliest.click();
else go(Number.isNaN(linked) ? last : linked);
const first = wanted;
if (byId("reviewing")) awaitReview();
