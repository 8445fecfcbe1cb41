// Opens a small thing large, in its tip. A finger cannot hover, so a tap does it too.

import { byId, make } from "./common.js";
import { hideTip, showTip, TIPPED } from "./tips.js";

const board = /** @type {HTMLElement} */ (byId("board"));
const tip = /** @type {HTMLElement} */ (byId("tip"));
/** @type {Element | null} What the tip is about. */
let subject = null;
/** @type {Element | null} What it was about when the finger came down. */
let wasOpen = null;
let isByFinger = false;

/** @param {Element} element The piece that the tip is about. */
function addCloseup(element) {
  subject = element;
  const name = element.closest("[data-closeup]")?.getAttribute("data-closeup");
  const template = name && board.querySelector(`template[data-closeup-of="${CSS.escape(name)}"]`);
  if (template instanceof HTMLTemplateElement) {
    tip.prepend(
      make("div", `closeup closeup-${board.dataset.game}`, template.content.cloneNode(true)),
    );
  }
  const hint = tip.querySelector(".tip-hint");
  const spot = element.closest("#board [data-key]");
  if (!isByFinger || !spot || !element.closest("[data-read-first]")) return;
  const play = make("button", "button primary tip-play", spot.getAttribute("data-hint") ?? "");
  play.addEventListener("click", () => {
    hideTip();
    spot.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  });
  hint?.remove();
  tip.append(play);
}

/** @param {MouseEvent} event */
function readByTap(event) {
  const target = /** @type {Element} */ (event.target);
  const element = target.closest(TIPPED);
  if (!isByFinger || !event.detail || !element || target.closest("a, summary")) return;
  const isLive = Boolean(target.closest("[data-key]"));
  if (isLive && (element === wasOpen || !target.closest("[data-read-first]"))) return;
  event.stopPropagation();
  if (element !== wasOpen) showTip(element);
}

tip.addEventListener("starhall:tip", (event) =>
  addCloseup(/** @type {CustomEvent} */ (event).detail),
);
addEventListener(
  "pointerdown",
  (event) => {
    isByFinger = event.pointerType !== "mouse";
    wasOpen = tip.hidden ? null : subject;
  },
  true,
);
addEventListener(
  "keydown",
  () => {
    isByFinger = false;
  },
  true,
);
// A tap on an open tip only closes it, and does not reach what it covers.
tip.addEventListener("click", hideTip);
board.addEventListener("click", readByTap, true);
board.addEventListener("starhall:area", hideTip);
