// Turns a prompt into things to click: spots on the board, and buttons in the bar.

import { markTabs, openForDecision } from "./areas.js";
import { board, boxOf, spot } from "./board.js";
import { byId, make } from "./common.js";
import { placeTabStops } from "./keys.js";
import { patchChildren } from "./morph.js";
import { isStale, offer } from "./presses.js";
import { pointToSpots, revealSpots } from "./sight.js";
import { hideTip, showTip } from "./tips.js";

const MANAGED = ["role", "aria-label", "aria-hidden", "aria-pressed", "aria-disabled", "data-hint", "data-why-not", "data-marks", "data-key"];

const overlay = byId("overlay");
const promptText = byId("prompt");
const originals = new Map();
let controls = new Map();
let badges = [];
let byKeyboard = false;
let lastKey = null;
let askedBefore = "";
let decidedBefore = "";

/** The control that has this key in the current prompt. */
export const controlFor = (key) => controls.get(key);

/** Put the board back as the server drew it. */
export function clearSpots() {
  hideTip();
  for (const [element, attributes] of originals) {
    for (const [name, value] of attributes) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
    element.classList.remove("is-legal", "is-selected");
    element.tabIndex = -1;
  }
  originals.clear();
  badges = [];
  placeBadges();
}

function decorate(name) {
  const element = spot(name);
  if (element && !originals.has(element)) {
    originals.set(element, MANAGED.map((each) => [each, element.getAttribute(each)]));
  }
  return element;
}

function asButton(element, says) {
  const own = element.getAttribute("aria-label") || element.dataset.tip || element.textContent.trim();
  element.setAttribute("role", "button");
  const parts = [...new Set([says, own].filter(Boolean))];
  element.setAttribute("aria-label", parts.join(/[.!?]$/.test(says) ? " " : ". "));
  element.removeAttribute("aria-hidden");
}

function explain(element, control) {
  element.dataset.hint = control.hint ?? "";
  if (control.marks) element.dataset.marks = JSON.stringify(control.marks);
}

function showSpots(prompt) {
  for (const [name, control] of Object.entries(prompt.spots ?? {})) {
    const element = decorate(name);
    if (!element) continue;
    controls.set(`spot ${name}`, control);
    element.dataset.key = `spot ${name}`;
    element.classList.add("is-legal");
    asButton(element, control.hint);
    explain(element, control);
    if (control.badge) badges.push([element, control.badge]);
  }
  for (const [name, reason] of Object.entries(prompt.why_not ?? {})) {
    const element = !prompt.spots[name] && decorate(name);
    if (!element) continue;
    element.dataset.whyNot = reason;
    // A button's content is hidden from screen readers, so a spot around live spots stays as it is.
    if (element.querySelector(".is-legal")) continue;
    asButton(element, reason);
    element.setAttribute("aria-disabled", "true");
  }
  for (const name of prompt.selected ?? []) {
    const element = decorate(name);
    element?.classList.add("is-selected");
    if (element?.getAttribute("role") === "button") element.setAttribute("aria-pressed", "true");
  }
  placeBadges();
}

// Badges lie over the board, since a shape in a drawing cannot hold one.
function placeBadges() {
  for (const badge of overlay.querySelectorAll(".spot-badge")) badge.remove();
  const boxes = badges.map(([element]) => boxOf(element));
  badges.forEach(([, text], at) => {
    if (!boxes[at]) return;
    const badge = overlay.appendChild(make("span", "spot-badge", text));
    const { left, top, width } = boxes[at];
    badge.style.left = `${Math.min(left + width, overlay.clientWidth - 8)}px`;
    badge.style.top = `${Math.max(top, 8)}px`;
  });
}

function showButtons(row, buttons) {
  const fresh = make("div");
  for (const { label, control, primary, picture, final, corner } of buttons) {
    let key = `${row.id} ${label}`;
    while (controls.has(key)) key += "'";
    controls.set(key, { ...control, final });
    const button = fresh.appendChild(make("button", primary ? "button primary" : "button"));
    button.dataset.key = key;
    button.classList.toggle("is-final", Boolean(final));
    button.classList.toggle("in-corner", Boolean(corner));
    button.innerHTML = picture ?? "";
    const pictured = picture && row.id === "choices" && button.childElementCount;
    button.append(make("span", pictured ? "choice-label" : "", label));
    if (control.badge) button.append(make("span", "button-badge", control.badge));
    if (control.hint) button.setAttribute("aria-label", label ? `${label}: ${control.hint}` : control.hint);
    explain(button, control);
  }
  patchChildren(row, fresh);
}

/** Show a prompt, with the table's own buttons after the game's. */
export function showPrompt(prompt, extras = []) {
  clearSpots();
  controls = new Map();
  if (promptText.textContent !== prompt.text) promptText.textContent = prompt.text;
  showSpots(prompt);
  showButtons(byId("choices"), prompt.choices ?? []);
  showButtons(byId("buttons"), [...(prompt.buttons ?? []), ...extras]);
  offer(controls);
  markTabs();
  const decision = JSON.stringify(prompt);
  if (decision !== decidedBefore && [...controls.values()].some((control) => !control.run)) openForDecision(prompt.area);
  decidedBefore = decision;
  placeTabStops();
  keepFocus();
  // With a main button on offer the spots are optional, and the board stays where it is.
  const isNews = prompt.text !== askedBefore && !prompt.buttons?.some((button) => button.primary);
  if (isNews && !byKeyboard) revealSpots();
  askedBefore = prompt.text;
  pointToSpots();
}

/** If what had the focus has gone, give it to the same control or else to the first. */
function keepFocus() {
  const active = document.activeElement;
  if (!byKeyboard || document.querySelector("dialog[open]")) return;
  const adrift = active.matches("body, #stage, #prompt") || (board.contains(active) && lastKey);
  if (controls.has(active.dataset.key) && active.dataset.key === lastKey && active.getClientRects().length) {
    showTip(active);
  } else if (adrift) {
    const live = [...document.querySelectorAll("[data-key]")]
      .filter((each) => each.getClientRects().length && !controls.get(each.dataset.key)?.run);
    const same = live.find((each) => each.dataset.key === lastKey);
    (same ?? live[0] ?? promptText).focus({ preventScroll: !live.length });
  }
}

/** Call `use` with a control's key whenever one is clicked, or pressed by keyboard. */
export function listen(use) {
  const act = (target, event) => {
    const element = target.closest("[data-key], [data-why-not]");
    if (element?.dataset.key && isStale(element.dataset.key, event)) return;
    if (element?.dataset.key) use(element.dataset.key, event);
    else if (element) showTip(element);
  };
  for (const area of [board, byId("bar")]) area.addEventListener("click", (event) => act(event.target, event));
  board.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) act(event.target, event);
  });
  byId("bar").addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

document.addEventListener("keydown", () => { byKeyboard = true; }, true);
document.addEventListener("pointerdown", () => { byKeyboard = false; }, true);
document.addEventListener("focusin", ({ target }) => {
  if (target !== promptText) lastKey = target.dataset.key ?? null;
});
new ResizeObserver(placeBadges).observe(board);
byId("stage").addEventListener("scroll", placeBadges, true);
board.addEventListener("starhall:still", placeBadges);
