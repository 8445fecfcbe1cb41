// Shows regions on the board, and moves pieces from where they were to where they are.

import { arrangeRegions, follow } from "./areas.js";
import { byId, make, settings } from "./common.js";
import { patch } from "./morph.js";

const PACES = { slow: 1400, normal: 650, fast: 240, instant: 0 };
const LONGEST_GLIDE = 420;
const MOST_FLIGHTS = 12;
const EASING = "cubic-bezier(.3, 0, .2, 1)";

export const board = byId("board");
const overlay = byId("overlay");
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const running = new Set();

/** How long a frame stays before the next, in milliseconds. */
export const pace = () => PACES[settings.get("pace")] ?? PACES.normal;

byId("pace").value = settings.get("pace") ?? "normal";
byId("pace").addEventListener("change", (event) => settings.set("pace", event.target.value));

export function spot(name) {
  return board.querySelector(`[data-spot="${CSS.escape(name)}"]`);
}

export function place(name) {
  if (!name) return null;
  const found = [...board.querySelectorAll(`[data-place="${CSS.escape(name)}"]`)];
  return found.find((each) => each.getClientRects().length) ?? found[0] ?? spot(name);
}

/** An element's box within the overlay, which scrolls with the board. Null if it is not shown. */
export function boxOf(element) {
  const box = element?.getBoundingClientRect();
  if (!box || (!box.width && !box.height)) return null;
  const origin = overlay.getBoundingClientRect();
  const [left, top] = [box.left - origin.left, box.top - origin.top];
  return { left, top, width: box.width, height: box.height, x: left + box.width / 2, y: top + box.height / 2 };
}

export function finishAnimations() {
  for (const animation of running) animation.finish();
  running.clear();
}

function animate(element, keyframes, duration) {
  const animation = element.animate(keyframes, { duration, easing: EASING });
  running.add(animation);
  return animation.finished.catch(() => {}).then(() => {
    running.delete(animation);
    if (!running.size) board.dispatchEvent(new Event("starhall:still"));
  });
}

function pieces() {
  return [...board.querySelectorAll("[data-piece]")];
}

/** Open the area in which a frame happens. */
export function turnTo({ regions, flights }) {
  follow([...flights.map(([, target]) => place(target)), ...flights.map(([origin]) => place(origin))], Object.keys(regions));
}

/** Patch in the regions. `flights` are the events' [origin, target, seat]. */
export function draw(regions, flights = [], animated = false, stay = pace()) {
  const time = animated && !reducedMotion.matches ? Math.min(LONGEST_GLIDE, stay * 0.9) : 0;
  if (!Object.keys(regions).length && !flights.length) return;
  finishAnimations();
  const before = new Map(time ? pieces().map((piece) => [piece.dataset.piece, boxOf(piece)]) : []);
  const paths = (time ? flights.slice(0, MOST_FLIGHTS) : []).map(([origin, target, seat]) => (
    { from: boxOf(place(origin)), was: boxOf(place(target)), origin, target, seat }
  ));
  for (const [name, html] of Object.entries(regions)) {
    let region = byId(`region-${name}`);
    if (!region) {
      region = board.appendChild(make("div", "region"));
      region.id = `region-${name}`;
    }
    patch(region, html);
  }
  arrangeRegions();
  if (time) move(before, paths, time);
}

function move(before, paths, time) {
  for (const path of paths) {
    path.from ??= boxOf(place(path.origin));
    path.element = place(path.target);
    path.to = boxOf(path.element) ?? path.was;
  }
  const glides = [];
  for (const piece of pieces()) {
    const now = boxOf(piece);
    if (!now || glides.some((glide) => glide.piece.contains(piece))) continue;
    const path = paths.find((each) => each.from && each.element?.contains(piece));
    const then = before.get(piece.dataset.piece) ?? path?.from;
    if (!then) {
      animate(piece, { opacity: [0, getComputedStyle(piece).opacity] }, time);
    } else if (Math.hypot(then.x - now.x, then.y - now.y) > 2) {
      glides.push({ piece, x: then.x - now.x, y: then.y - now.y });
      if (path) path.carried = true;
    }
  }
  for (const { piece, x, y } of glides) glide(piece, x, y, time);
  for (const path of paths) {
    if (path.from && path.to && !path.carried) spark(path, time);
    if (path.to ?? path.from) flash(path.to ?? path.from, path.seat, time);
  }
}

function glide(piece, x, y, time) {
  // Within a drawing, lengths are in the drawing's own units.
  const matrix = piece.ownerSVGElement && piece.parentNode.getScreenCTM?.()?.inverse();
  const [dx, dy] = matrix ? [matrix.a * x + matrix.c * y, matrix.b * x + matrix.d * y] : [x, y];
  const own = getComputedStyle(piece).translate;
  const [ownX, ownY = "0px"] = own === "none" ? ["0px"] : own.split(/ (?![^(]*\))/);
  const start = `calc(${ownX} + ${dx}px) calc(${ownY} + ${dy}px)`;
  animate(piece, { translate: [start, `${ownX} ${ownY}`], zIndex: [5, 5] }, time);
}

function effect(kind, seat, style, keyframes, time) {
  const element = overlay.appendChild(make("div", `${kind} seat-${seat}`));
  for (const [name, value] of Object.entries(style)) element.style[name] = `${value}px`;
  animate(element, keyframes, time).then(() => element.remove());
}

function spark({ from, to, seat }, time) {
  const translate = ["0 0", `${to.x - from.x}px ${to.y - from.y}px`];
  effect("spark", seat, { left: from.x, top: from.y }, { translate, opacity: [0.5, 1, 1] }, time);
}

function flash({ left, top, width, height }, seat, time) {
  effect("flash", seat, { left, top, width, height }, { opacity: [0, 0.9, 0] }, time);
}
