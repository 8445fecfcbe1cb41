// Measures the table page as it is rendered. measure.py runs this in the page.

const SMALLEST_TEXT = 11.95;
const SMALLEST_TARGET = 39.5;
const SLACK = 2;
const STEPS = [0.5, 0.3, 0.7, 0.1, 0.9, 0.2, 0.8, 0.4, 0.6, 0.03, 0.97];

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */
/** @typedef {{ node: Node, element: Element, text: string, size: number, boxes: Box[] }} Words */

/** @type {(selector: string) => Element[]} */
const all = (selector) => [...document.querySelectorAll(selector)];

/** @type {(element: Element | null) => Element[]} The element and all that holds it. */
const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);

/** @type {(element: Element) => string} */
const nameOf = (element) =>
  element.getAttribute("data-key") ??
  (element.id || `${element.localName}.${element.classList[0] ?? ""}`);

/** @param {Element} element */
function isShown(element) {
  if (!element.getClientRects().length || getComputedStyle(element).visibility !== "visible")
    return false;
  // Tests may leave the body and dialogs unpainted.
  const holders = lineage(element).filter((each) => !each.matches("body, dialog"));
  const styles = holders.map((each) => getComputedStyle(each));
  return !styles.some((style) => style.opacity === "0" || style.clipPath === "inset(50%)");
}

/**
 * @param {Element} element
 * @returns {number} The size of its letters on the screen, in CSS pixels.
 */
function letterSize(element) {
  /** @type {(matrix: DOMMatrix) => number} */
  const scaleOf = ({ a, b, c, d }) => Math.min(Math.hypot(a, b), Math.hypot(c, d));
  let size = Number.parseFloat(getComputedStyle(element).fontSize);
  for (const each of lineage(element)) {
    const matrix = each instanceof SVGGraphicsElement && each.getScreenCTM();
    if (matrix) return size * scaleOf(matrix);
    const { transform, scale, zoom } = getComputedStyle(each);
    size *=
      scaleOf(new DOMMatrix(transform)) * (Number.parseFloat(scale) || 1) * (Number(zoom) || 1);
  }
  return size;
}

/**
 * @param {Element} root
 * @returns {Words[]} Its visible text. A box leaves out the air above and below the letters.
 */
function wordsIn(root) {
  const found = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [element, text] = [node.parentElement, node.textContent?.trim()];
    if (!element || !text || !isShown(element)) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    const size = letterSize(element);
    const boxes = [...range.getClientRects()]
      .filter(({ width, height }) => width && height)
      .map(({ left, right, top, bottom }) => ({
        left,
        right,
        top: top + size / 4,
        bottom: bottom - size / 4,
      }));
    if (boxes.length) found.push({ node, element, text, size, boxes });
  }
  return found;
}

/** @type {(box: Box, frame: Box) => boolean} */
const sticksOut = (box, frame) =>
  Math.max(
    frame.left - box.left,
    box.right - frame.right,
    frame.top - box.top,
    box.bottom - frame.bottom,
  ) > SLACK;

/** @type {(one: Box, other: Box) => boolean} */
const cross = (one, other) =>
  Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
  Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;

/** @param {Words} words */
function isClipped({ element, boxes }) {
  const frames = lineage(element).filter((each) => getComputedStyle(each).overflow !== "visible");
  return frames.some((each) => boxes.some((box) => sticksOut(box, each.getBoundingClientRect())));
}

/**
 * @param {Element} control
 * @returns {boolean} Whether its middle is in the window, and a click can land on it.
 */
function canBeHit(control) {
  const { left, top, width, height } = control.getBoundingClientRect();
  /** @type {(across: number, down: number) => Element | null} */
  const under = (across, down) =>
    document.elementFromPoint(left + width * across, top + height * down);
  /** @type {(across: number, down: number) => boolean} */
  const hits = (across, down) =>
    under(across, down)?.closest("button, [data-key], [data-why-not]") === control;
  return (
    Boolean(width && under(0.5, 0.5)) &&
    STEPS.some((across) => STEPS.some((down) => hits(across, down)))
  );
}

/** @returns {[string, number][]} Each thing that scrolls, with how many of its screens are hidden. */
function scrollers() {
  const inner = all("#stage, #stage *, #bar, #bar *, #lesson, #tabs").filter((each) =>
    /auto|scroll/.test(getComputedStyle(each).overflow),
  );
  /** @type {(whole: number, shown: number) => number} */
  const beyond = (whole, shown) => (shown && whole - shown > SLACK ? (whole - shown) / shown : 0);
  return [document.documentElement, ...inner].flatMap((each) => {
    const more = Math.max(
      beyond(each.scrollHeight, each.clientHeight),
      beyond(each.scrollWidth, each.clientWidth),
    );
    return more ? [[nameOf(each), more]] : [];
  });
}

/** @returns {object} The fields of measure.py's `Figures`, taken over every tab. */
function measure() {
  const tabs = /** @type {HTMLElement[]} */ (all("#tabs:not([hidden]) > *"));
  const open = tabs.find((tab) => tab.getAttribute("aria-selected") === "true");
  const unreached = new Set(all("#board .is-legal, #bar [data-key], #tabs:not([hidden]) > *"));
  /** @type {Map<Node, Words>} */
  const onBoard = new Map();
  /** @type {Record<string, number>} */
  const scrolling = {};
  const [clipped, overlapping, smallTargets] = [new Set(), new Set(), new Set()];
  for (const tab of tabs.length ? tabs : [null]) {
    tab?.click();
    const words = all("#board, #bar, #tabs").flatMap(wordsIn);
    for (const [at, each] of words.entries()) {
      const isSmaller = each.size < (onBoard.get(each.node)?.size ?? Infinity);
      if (isSmaller && each.element.closest("#board")) onBoard.set(each.node, each);
      if (isClipped(each)) clipped.add(each.text);
      for (const other of words.slice(0, at)) {
        const crosses = each.boxes.some((box) => other.boxes.some((second) => cross(box, second)));
        if (crosses) overlapping.add(`${other.text} | ${each.text}`);
      }
    }
    for (const [name, more] of scrollers()) scrolling[name] = Math.max(more, scrolling[name] ?? 0);
    for (const control of [...unreached].filter(canBeHit)) {
      unreached.delete(control);
      const { width, height } = control.getBoundingClientRect();
      const size = `${Math.round(width)}x${Math.round(height)}`;
      if (Math.min(width, height) < SMALLEST_TARGET)
        smallTargets.add(`${nameOf(control)} (${size})`);
    }
  }
  open?.click();
  /** @type {(words: Words[]) => number} */
  const letters = (words) => words.reduce((sum, { text }) => sum + text.length, 0);
  const small = [...onBoard.values()].filter(({ size }) => size < SMALLEST_TEXT);
  return {
    letters: letters([...onBoard.values()]),
    small_letters: letters(small),
    small: [...new Set(small.map(({ text, size }) => `${text} (${size.toFixed(1)})`))],
    scrolling,
    clipped: [...clipped],
    overlapping: [...overlapping],
    unreachable: [...unreached].map(nameOf),
    small_targets: [...smallTargets],
  };
}

/**
 * @param {string} selector Parts of any page, which may scroll up and down.
 * @returns {Record<string, string[]>} The text that is cut off or runs into other text.
 */
function misfits(selector) {
  const words = all(selector)
    .flatMap(wordsIn)
    .filter(({ element }) => element.checkVisibility() && !element.closest(".board, svg"));
  /** @type {(words: Words) => boolean} */
  const isCut = ({ element, boxes }) =>
    lineage(element).some((each) => {
      if (element.closest("dialog")?.contains(each) === false) return false;
      const { overflowY } = getComputedStyle(each);
      const frame = each.getBoundingClientRect();
      const tall = { left: frame.left, right: frame.right, top: -Infinity, bottom: Infinity };
      const holds = overflowY !== "visible" || each.matches(".button, .chip, .panel");
      return holds && boxes.some((box) => sticksOut(box, overflowY === "auto" ? tall : frame));
    });
  /** @type {(words: Words) => Element | undefined} A bar under which the page scrolls. */
  const barOf = ({ element }) =>
    lineage(element).find((each) => getComputedStyle(each).position === "sticky");
  /** @type {(one: Words, other: Words) => boolean} */
  const meet = (one, other) =>
    one.boxes.some((box) => other.boxes.some((second) => cross(box, second))) &&
    barOf(one) === barOf(other);
  return {
    "clipped text": words.filter(isCut).map(({ text }) => text),
    "overlapping text": words.flatMap((one, at) =>
      words
        .slice(0, at)
        .filter((other) => meet(one, other))
        .map((other) => `${other.text} | ${one.text}`),
    ),
  };
}

Object.assign(globalThis, { measure, misfits });
