// Explains what is under the pointer, the focus or a long press, and steers focus by arrow keys.

import { board, spot } from "./board.js";
import { byId, make } from "./common.js";

const HOVER_DELAY = 250;
const LONG_PRESS = 450;
const MARGIN = 8;
const TIPPED = "[data-tip], [data-hint], [data-why-not]";
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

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
  const parts = [[about, ""], [hint !== about && hint, "tip-hint"], [whyNot, "warn"]].filter(([text]) => text);
  if (!parts.length) return;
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
  tip.style.left = within(box.left + box.width / 2 - width / 2, document.documentElement.clientWidth - width);
  tip.style.top = within(above >= MARGIN ? above : box.bottom + MARGIN, innerHeight - height);
}

document.addEventListener("pointermove", (event) => {
  const element = event.target.closest?.(TIPPED) ?? null;
  if (event.pointerType === "mouse" && element !== subject) showTip(element, HOVER_DELAY);
});
document.addEventListener("pointerdown", (event) => {
  pressed = false;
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

function centre(element) {
  const box = element.getBoundingClientRect();
  return box.width || box.height ? [box.left + box.width / 2, box.top + box.height / 2] : null;
}

/** Arrow keys go to the nearest thing in that direction that can be played or read. */
export function steerByArrows() {
  document.addEventListener("keydown", (event) => {
    const direction = DIRECTIONS[event.key];
    const from = event.target.closest("#board, #bar") && centre(event.target);
    if (!direction || !from || event.altKey || event.ctrlKey || event.metaKey) return;
    let [best, shortest] = [null, Infinity];
    for (const element of document.querySelectorAll(`#board :is(${TIPPED}), #bar button`)) {
      const to = centre(element);
      if (!to) continue;
      const [x, y] = [to[0] - from[0], to[1] - from[1]];
      const ahead = x * direction[0] + y * direction[1];
      const distance = ahead + 3 * Math.abs(x * direction[1] + y * direction[0]);
      if (ahead > 1 && distance < shortest) [best, shortest] = [element, distance];
    }
    if (!best) return;
    event.preventDefault();
    if (best.tabIndex < 0) best.tabIndex = -1;
    best.focus();
  });
}
