// The guided first game: shows the server's step, and points at what to click or look at.

import { reveal } from "./areas.js";
import { board, boxOf, spot } from "./board.js";
import { api, byId, confirmed, make, toast } from "./common.js";
import { say } from "./words.js";

const DOUBLE_CLICK = 350;
const MARGIN = 12;
const ROOM_FOR_ARROW = 70;

const stage = byId("stage");
const rings = byId("overlay").appendChild(make("div", "lesson-rings"));
let step = null;
let target = null;
let subjects = [];
let byKeyboard = false;
let steeredAt = -Infinity;

function steer(to) {
  steeredAt = performance.now();
  api("POST", `/tables/${document.body.dataset.table}/lesson`, { number: step.number, to }).catch((error) => toast(error.message));
}

/** The prompt bar's button for a step that is only read. */
export function lessonButton(lesson) {
  if (!lesson?.onward) return null;
  return { label: lesson.onward, primary: true, control: { run: () => steer("next") } };
}

/** Show a step, or none, once its prompt is on the page. */
export function showLesson({ lesson }) {
  const isNew = lesson?.number !== step?.number;
  step = lesson;
  document.body.classList.toggle("in-lesson", Boolean(step));
  document.body.classList.toggle("is-reading", Boolean(step?.onward));
  byId("lesson").hidden = !step;
  byId("lesson-back").hidden = !step?.back;
  if (step && isNew) write();
  target = step && pointedAt();
  subjects = (step?.look ?? []).map(named).filter(Boolean);
  for (const each of document.querySelectorAll("[data-pointed]")) delete each.dataset.pointed;
  if (target) target.dataset.pointed = step.number;
  shutOthers();
  if (!step?.pointer || board.contains(target) || isNew) reveal(target, ...subjects);
  bringIntoView(board.contains(target) ? [target, ...subjects] : subjects);
  placeRings();
  if (byKeyboard && !document.querySelector("dialog[open]")) target?.focus({ preventScroll: true });
}

function write() {
  Object.assign(byId("lesson-progress"), { max: step.pages, value: step.number });
  byId("lesson-count").textContent = `${step.number}/${step.pages}`;
  byId("lesson-title").textContent = step.title;
  byId("lesson-text").innerHTML = step.html;
}

function pointedAt() {
  if (step.onward) return byId("buttons").querySelector(".primary");
  const [among, which] = step.pointer ?? [];
  return among === "spots" ? spot(which) : among && byId(among).children[which];
}

function named(name) {
  return spot(name) ?? board.querySelector(`[data-place="${CSS.escape(name)}"]`) ?? byId(`region-${name}`);
}

// The other buttons stay in sight, since they are what a free game would offer.
function shutOthers() {
  for (const [row, shut] of Object.entries(step?.shut ?? {})) {
    for (const at of shut) byId(row).children[at].setAttribute("aria-disabled", "true");
  }
}

/** Scroll to the first of these, with as many of the others as fit. */
function bringIntoView(elements) {
  if (target && !board.contains(target)) target.scrollIntoView({ block: "nearest", inline: "nearest" });
  elements[0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  const boxes = elements.map(boxOf).filter(Boolean);
  if (!boxes.length) return;
  let [top, bottom] = [boxes[0].top, boxes[0].top + boxes[0].height];
  for (const box of boxes) {
    const [from, to] = [Math.min(top, box.top), Math.max(bottom, box.top + box.height)];
    if (to - from <= stage.clientHeight - 2 * MARGIN) [top, bottom] = [from, to];
  }
  if (top - MARGIN < stage.scrollTop || bottom + MARGIN > stage.scrollTop + stage.clientHeight) {
    stage.scrollTop = Math.min(top - MARGIN, (top + bottom - stage.clientHeight) / 2);
  }
}

function ring(box, kind) {
  const made = make("div", kind);
  for (const name of ["left", "top", "width", "height"]) made.style[name] = `${box[name]}px`;
  made.classList.toggle("from-below", box.top < ROOM_FOR_ARROW);
  return made;
}

/** Neighbours share one box, or their rings would cross. */
function joined(boxes) {
  const groups = [];
  for (const box of boxes) {
    const last = groups.at(-1);
    const [left, top] = ["left", "top"].map((side) => Math.min(box[side], last?.[side]));
    const width = Math.max(box.left + box.width, last?.left + last?.width) - left;
    const height = Math.max(box.top + box.height, last?.top + last?.height) - top;
    const touches = last && width < box.width + last.width + 2 * MARGIN && height < box.height + last.height + 2 * MARGIN;
    if (touches) Object.assign(last, { left, top, width, height });
    else groups.push(box);
  }
  return groups;
}

function placeRings() {
  const looks = joined(subjects.filter((each) => each !== target).map(boxOf).filter(Boolean));
  const aim = board.contains(target) && boxOf(target);
  rings.replaceChildren(...looks.map((box) => ring(box, "lesson-look")), aim ? ring(aim, "lesson-pointer") : "");
}

byId("bar").addEventListener("click", (event) => {
  // The second half of a double click would skip a step, or land on its buttons.
  if (event.detail > 1 && performance.now() - steeredAt < DOUBLE_CLICK) return event.stopImmediatePropagation();
  if (!step || !event.target.closest("[aria-disabled=true]")) return;
  event.stopImmediatePropagation();
  toast(step.refusal);
}, true);
byId("lesson-back").addEventListener("click", () => steer("back"));
byId("lesson-leave").addEventListener("click", async () => {
  if (await confirmed(say("leave-lesson"), say("leave")) && step) steer("leave");
});
document.addEventListener("keydown", () => { byKeyboard = true; }, true);
document.addEventListener("pointerdown", () => { byKeyboard = false; }, true);
new ResizeObserver(placeRings).observe(stage);
stage.addEventListener("scroll", placeRings, true);
board.addEventListener("starhall:still", placeRings);
