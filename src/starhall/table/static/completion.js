// Suggests how an effect may go on. Tab takes the marked suggestion, and the arrows mark another.

import { api, make } from "./common.js";
import { one } from "./editor-fields.js";
import { holdKeys } from "./typing-ahead.js";
import { say } from "./words.js";

/** @typedef {{line: string, label: string}} Completion */

const STEERING = ["Tab", "ArrowDown", "ArrowUp"];

/** @type {Completion[]} */
let offered = [];
/** Which one Tab takes. With -1, the line is whole and Tab leaves it. */
let marked = -1;
let wasChosen = false;
let asks = 0;
/** @type {Promise<void> | null} The answer that is on its way. */
let pending = null;
/** A question waits for the one before it, and is dropped if more has been typed by then. */
let answered = Promise.resolve();

/** @param {EventTarget | null} target */
const lineOf = (target) =>
  target instanceof HTMLInputElement && target.role === "combobox" ? target : null;

/** @param {HTMLInputElement} input */
function draw(input) {
  const list = one(`#${input.id}-words`);
  const options = offered.map(({ label }, at) => {
    const option = make("li", "", label, make("kbd", "", say("tab-key")));
    return Object.assign(option, { id: `way-${at}`, role: "option", ariaSelected: at === marked });
  });
  list?.replaceChildren(...options);
  list?.toggleAttribute("hidden", !offered.length);
  if (offered.length) list.scrollIntoView({ block: "nearest" });
  input.ariaExpanded = String(offered.length > 0);
  if (offered[marked]) input.setAttribute("aria-activedescendant", `way-${marked}`);
  else input.removeAttribute("aria-activedescendant");
}

/** @param {HTMLInputElement} input */
function close(input) {
  asks += 1;
  [offered, pending] = [[], null];
  draw(input);
}

/** @param {HTMLInputElement} input */
function suggest(input) {
  const ask = ++asks;
  const query = new URLSearchParams({
    section: one("#component").dataset.component?.split(".")[0] ?? "",
    field: input.id.replace("field-", ""),
    text: input.value,
  });
  const route = `/api/games/${document.body.dataset.game}/completions?${query}`;
  const nothing = () => ({ is_complete: true, completions: [] });
  pending = answered.then(async () => {
    if (ask !== asks) return;
    const { is_complete, completions } = await api("GET", route).catch(nothing);
    if (ask !== asks) return;
    [offered, wasChosen, pending] = [completions, false, null];
    marked = is_complete && /\S$/.test(input.value) ? -1 : 0;
    draw(input);
  });
  answered = pending.catch(() => {});
}

/**
 * @param {HTMLInputElement} input
 * @param {Completion} completion
 */
function accept(input, { line }) {
  input.value = line;
  input.scrollLeft = input.scrollWidth;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Whether the key was the list's to act on.
 * @param {HTMLInputElement} input
 * @param {string | undefined} key
 */
function steer(input, key) {
  if (offered[marked] && (key === "Tab" || (key === "Enter" && wasChosen))) {
    accept(input, offered[marked]);
  } else if (key === "ArrowDown" && !offered.length) {
    suggest(input);
  } else if ((key === "ArrowDown" || key === "ArrowUp") && offered.length) {
    const next = key === "ArrowDown" ? marked + 1 : Math.max(marked, 0) - 1;
    [marked, wasChosen] = [(next + offered.length) % offered.length, true];
    draw(input);
  } else {
    if (key === "Escape" || key === "Enter") close(input);
    return false;
  }
  return true;
}

document.addEventListener(
  "keydown",
  (event) => {
    const input = lineOf(event.target);
    if (!input || event.shiftKey || event.isComposing || event.defaultPrevented) return;
    if (pending && STEERING.includes(event.key)) void holdKeys(pending, event);
    else if (!steer(input, event.key)) return;
    event.preventDefault();
  },
  true,
);

document.addEventListener("input", ({ target }) => {
  const input = lineOf(target);
  if (!input) return;
  const isAtEnd = input.value.trim() && input.selectionEnd === input.value.length;
  (isAtEnd ? suggest : close)(input);
});

document.addEventListener("focusout", ({ target }) => {
  const input = lineOf(target);
  if (input) close(input);
});

// Before the press could take the focus out of the field.
document.addEventListener("mousedown", (event) => {
  const option = event.target instanceof Element && event.target.closest(".line li");
  const input = lineOf(document.activeElement);
  if (!option || !input) return;
  event.preventDefault();
  accept(input, offered[Number(option.id.replace("way-", ""))]);
});
