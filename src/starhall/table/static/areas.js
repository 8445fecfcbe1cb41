// In a small window, shows one area of the board at a time, with a tab for each.

const board = /** @type {HTMLElement} */ (document.getElementById("board"));
const tablist = document.getElementById("tabs");
const tabs = /** @type {HTMLElement[]} */ ([...(tablist?.children ?? [])]);
/** @type {string[]} */
const pinned = JSON.parse(tablist?.dataset.pinned ?? "[]");
/** @type {Map<HTMLElement, string[]>} */
const regionsOf = new Map(tabs.map((tab) => [tab, JSON.parse(tab.dataset.regions ?? "[]")]));
let current = tabs[0];
/** The reader has chosen the open tab, so what happens elsewhere leaves it open. */
let isHeld = false;

/** @returns {boolean} Whether the board shows one area at a time. */
export const isTabbed = () => board.classList.contains("is-tabbed");

/**
 * @param {Element | null | undefined} element
 * @returns {string} The name of the region that holds it, or nothing.
 */
const regionOf = (element) => element?.closest(".region")?.id.replace("region-", "") ?? "";

/**
 * @param {string} region
 * @returns {HTMLElement[]} The tabs whose areas have it.
 */
const tabsWith = (region) => tabs.filter((tab) => regionsOf.get(tab)?.includes(region));

/**
 * @param {HTMLElement} tab
 * @returns {number} How many things in its area can be played.
 */
function choicesIn(tab) {
  const live = [...board.querySelectorAll(".is-legal:not(.is-selected)")];
  return live.filter((spot) => regionsOf.get(tab)?.includes(regionOf(spot))).length;
}

/** Mark each region as open, closed or pinned. */
export function arrangeRegions() {
  if (!current) return;
  for (const region of board.children) {
    const name = regionOf(region);
    region.classList.toggle("is-pinned", pinned.includes(name));
    region.classList.toggle(
      "is-closed",
      !pinned.includes(name) && !tabsWith(name).includes(current),
    );
  }
}

/** @param {HTMLElement | undefined} wanted */
function open(wanted) {
  if (!wanted) return;
  const isNew = wanted !== current;
  current = wanted;
  board.dataset.area = wanted.dataset.area;
  if (isTabbed()) board.setAttribute("aria-labelledby", wanted.id);
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", String(tab === wanted));
    tab.tabIndex = tab === wanted ? 0 : -1;
  }
  arrangeRegions();
  if (!isNew) return;
  board.dispatchEvent(new Event("starhall:area"));
  board.dispatchEvent(new Event("starhall:still"));
}

/**
 * Open the area of the first of these regions that has one, unless that region shows already.
 * @param {string[]} regions
 */
function openFirst(regions) {
  const holders = regions.map(tabsWith).find((found) => found.length) ?? [];
  if (!holders.includes(current)) open(holders[0]);
}

/**
 * Bring the first of these elements that lies in an area into view.
 * @param {...(Element | null | undefined)} elements
 */
export function reveal(...elements) {
  openFirst(elements.map(regionOf));
}

/**
 * Open the area in which something happens.
 * @param {(Element | null)[]} places Where pieces go and come from, the most telling first.
 * @param {string[]} changed The regions that are drawn again.
 */
export function follow(places, changed) {
  if (isHeld) return;
  const inView = changed.filter((region) => tabsWith(region).includes(current));
  openFirst([...places.map(regionOf), ...inView, ...changed]);
}

/**
 * Open the area that a new decision is about: the one named, or else one that holds choices.
 * @param {string | undefined} name
 */
export function openForDecision(name) {
  isHeld = false;
  const named = tabs.find((tab) => tab.dataset.area === name);
  if (named || !current) open(named);
  else if (!choicesIn(current))
    open(tabs.filter(choicesIn).sort((one, other) => choicesIn(other) - choicesIn(one))[0]);
}

/** Show which tabs hold something to play. */
export function markTabs() {
  for (const tab of tabs) {
    const hasChoices = choicesIn(tab) > 0;
    tab.classList.toggle("has-choices", hasChoices);
    if (hasChoices) tab.setAttribute("aria-describedby", "has-choices");
    else tab.removeAttribute("aria-describedby");
  }
}

/** The style sheet says which shape fits the window. */
function takeShape() {
  const isSmall = getComputedStyle(document.body).getPropertyValue("--shape").trim() === "tabbed";
  board.classList.toggle("is-tabbed", isSmall);
  board.classList.toggle("is-wide", !isSmall);
  tablist?.toggleAttribute("hidden", !isSmall);
  if (isSmall) board.setAttribute("role", "tabpanel");
  else for (const name of ["role", "aria-labelledby"]) board.removeAttribute(name);
  open(current);
}

/** @param {HTMLElement | undefined} tab */
function choose(tab) {
  isHeld = true;
  open(tab);
}

/** @param {KeyboardEvent} event */
function turnByKey(event) {
  const target = /** @type {Element} */ (event.target);
  if (
    !isTabbed() ||
    event.ctrlKey ||
    event.altKey ||
    event.metaKey ||
    target.closest("dialog, input, select, #side")
  )
    return;
  const at = tabs.indexOf(current);
  /** @type {Record<string, number>} */
  const onTabs = tablist?.contains(target)
    ? { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }
    : {};
  const next = { PageUp: at - 1, PageDown: at + 1, ...onTabs }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  choose(tabs.at(next % tabs.length));
  current.focus();
}

if (tablist) {
  for (const tab of tabs) tab.addEventListener("click", () => choose(tab));
  document.addEventListener("keydown", turnByKey, true);
  addEventListener("resize", takeShape);
  takeShape();
}
