// Explains what is under the pointer, the focus or a long press.

import { board, spot } from "./board.js";
import { byId, make } from "./common.js";
import { say } from "./words.js";

const HOVER_DELAY = 250;
const LONG_PRESS = 450;
const MARGIN = 8;
export const TIPPED = "[data-tip], [data-hint], [data-why-not], [data-closeup]";

const tip = byId("tip");
let subject = null;
let timer;
let pressed = false;

export function hideTip() {
  clearTimeout(timer);
  subject?.removeAttribute("aria-describedby");
  subject = null;
  tip.hidden = true;
  for (const marked of board.querySelectorAll(".is-marked")) marked.classList.remove("is-marked");
}

export function showTip(element, delay = 0) {
  hideTip();
  if (!element) return;
  subject = element;
  // A piece may lie within a spot, whose click it shares.
  const { hint, whyNot, marks } = element.closest("[data-hint], [data-why-not]")?.dataset ?? {};
  const about = element.closest("[data-tip]")?.dataset.tip;
  for (const name of JSON.parse(marks ?? "[]")) spot(name)?.classList.add("is-marked");
  const keys = element.matches(".is-legal:focus-visible") && say("keys");
  const parts = [[about, ""], [hint !== about && hint, "tip-hint"], [whyNot, "warn"], [keys, "fine"]].filter(([text]) => text);
  if (!parts.length && !element.closest("[data-closeup]")) return;
  const reveal = () => {
    tip.replaceChildren(...parts.map(([text, kind]) => make("p", kind, text)));
    tip.dispatchEvent(new CustomEvent("starhall:tip", { detail: element }));
    tip.hidden = false;
    element.setAttribute("aria-describedby", "tip");
    position(element.getBoundingClientRect());
  };
  if (delay) timer = setTimeout(reveal, delay);
  else reveal();
}

function position(box) {
  tip.style.left = "0";
  const { width, height } = tip.getBoundingClientRect();
  const within = (value, room) => `${Math.max(MARGIN, Math.min(value, room - MARGIN))}px`;
  const above = box.top - height - MARGIN;
  const room = document.documentElement.clientWidth;
  const fitsBelow = box.bottom + height + 2 * MARGIN <= innerHeight;
  const beside = [box.right + MARGIN, box.left - width - MARGIN].find((left) => left >= MARGIN && left + width <= room - MARGIN);
  if (above < MARGIN && !fitsBelow && beside) {
    tip.style.left = `${beside}px`;
    tip.style.top = within(box.top + box.height / 2 - height / 2, innerHeight - height);
    return;
  }
  tip.style.left = within(box.left + box.width / 2 - width / 2, room - width);
  tip.style.top = within(above >= MARGIN ? above : box.bottom + MARGIN, innerHeight - height);
}

document.addEventListener("pointermove", (event) => {
  const element = event.target.closest?.(TIPPED) ?? null;
  if (event.pointerType === "mouse" && element !== subject) showTip(element, HOVER_DELAY);
});
document.addEventListener("pointerdown", (event) => {
  pressed = false;
  if (tip.contains(event.target)) return;
  hideTip();
  const element = event.target.closest(TIPPED);
  if (event.pointerType === "mouse" || !element) return;
  timer = setTimeout(() => {
    showTip(element);
    pressed = true;
  }, LONG_PRESS);
});
for (const name of ["pointerup", "pointercancel"]) {
  document.addEventListener(name, (event) => event.pointerType === "mouse" || clearTimeout(timer));
}
// A long press only reads: it neither plays nor opens the browser's menu.
for (const name of ["click", "contextmenu"]) {
  document.addEventListener(name, (event) => {
    const byTouch = name === "contextmenu" && event.pointerType === "touch" && event.target.closest(TIPPED);
    if (!pressed && !byTouch) return;
    if (name === "click") pressed = false;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, true);
}
document.addEventListener("focusin", ({ target }) => {
  if (target.matches(":focus-visible")) showTip(target.closest(TIPPED));
});
document.addEventListener("keydown", (event) => {
  pressed = false;
  if (event.key === "Escape") hideTip();
});
document.documentElement.addEventListener("mouseleave", hideTip);
addEventListener("scroll", () => {
  if (subject && !tip.hidden) position(subject.getBoundingClientRect());
}, true);
