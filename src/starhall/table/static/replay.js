// The replay page. The step is kept in the address, so a reload or a link returns to it.

import { draw, pace, turnTo } from "./board.js";
import { api, byId, toast } from "./common.js";
import { addLines, setLines } from "./log.js";
import "./tips.js";
import { say } from "./words.js";

const SHORTEST_STEP = 120;

const { table, seat } = document.body.dataset;
const lines = JSON.parse(byId("lines").textContent);
const last = lines.length - 1;
const slider = byId("step");
let wanted = Math.max(0, Math.min(last, parseInt(location.hash.slice(1), 10) || 0));
let shown = null;
let busy = false;
let running = false;

const rest = (time) => new Promise((resolve) => setTimeout(resolve, time));

async function show(step) {
  const frames = await api("GET", `/tables/${table}/replay/${step}${seat ? `?seat=${seat}` : ""}`);
  const onward = shown !== null && step === shown + 1;
  for (const frame of frames) {
    const animated = onward && step === wanted;
    if (animated) turnTo(frame);
    draw(frame.regions, frame.flights, animated);
    if (onward) addLines(frame.lines);
    if (animated && frame !== frames.at(-1)) await rest(pace());
  }
  if (!onward) setLines(lines.slice(0, step + 1).flat());
  shown = step;
  byId("counter").textContent = step ? say("step", { step, last }) : say("set-up");
  byId("caption").textContent = lines.slice(0, step + 1).flat().findLast((line) => line.text)?.text ?? "";
}

async function go(step) {
  slider.value = wanted = Math.max(0, Math.min(last, step));
  if (busy) return;
  busy = true;
  try {
    while (shown !== wanted) {
      await show(wanted);
      if (running && shown < last) await rest(Math.max(pace(), SHORTEST_STEP));
      if (running && shown === wanted) slider.value = wanted = Math.min(last, shown + 1);
    }
    history.replaceState(null, "", `#${shown}`);
  } catch (error) {
    toast(error.message);
  }
  busy = false;
  run(false);
}

function run(on) {
  running = on;
  byId("run").textContent = on ? say("pause") : say("play");
  if (on) go(wanted === last ? 0 : wanted + 1);
}

function jump(step) {
  run(false);
  go(step);
}

byId("back").addEventListener("click", () => jump(wanted - 1));
byId("forward").addEventListener("click", () => jump(wanted + 1));
byId("run").addEventListener("click", () => run(!running));
slider.addEventListener("input", () => jump(slider.valueAsNumber));
byId("eyes").addEventListener("change", ({ target }) => location.assign(`?seat=${target.value}#${wanted}`));
document.addEventListener("keydown", ({ key, target }) => {
  const step = { ArrowLeft: wanted - 1, ArrowRight: wanted + 1, Home: 0, End: last }[key];
  if (step !== undefined && !target.closest("input, select, #log, #tabs")) jump(step);
});
go(wanted);
