// The fields of one component: what they hold, and the mistakes shown in them.

import { make } from "./common.js";

/**
 * @typedef {Record<string, string | string[] | Record<string, string>>} Values
 * @typedef {HTMLInputElement | HTMLSelectElement} Control
 * @typedef {object} Mistake
 * @property {string} field
 * @property {string} message
 * @property {number | string | null} cell
 * @property {[number, number] | null} span
 * @property {string[]} readings
 */

/**
 * An element that the page is known to have.
 * @param {string} selector
 * @param {ParentNode} within
 */
export const one = (selector, within = document) =>
  /** @type {HTMLElement} */ (within.querySelector(selector));

/** @param {ParentNode} within */
export const controlsOf = (within) =>
  /** @type {Control[]} */ ([...within.querySelectorAll("input, select")]);

/** @param {HTMLElement} form */
export const fieldsOf = (form) =>
  /** @type {HTMLElement[]} */ ([...form.querySelectorAll("[data-field]")]);

/** @param {Control} control */
export function enter(control) {
  control.focus();
  if (control instanceof HTMLInputElement) control.select();
}

/**
 * @param {HTMLElement} form
 * @returns {Values}
 */
export function valuesOf(form) {
  return Object.fromEntries(fieldsOf(form).map((field) => [field.dataset.field, textOf(field)]));
}

/** @param {HTMLElement} field */
function textOf(field) {
  const controls = controlsOf(field);
  const { control, kind } = field.dataset;
  if (control === "flag") return field.querySelector(":checked") ? "yes" : "no";
  if (control !== "grid") return controls[0].value;
  if (kind === "table") return Object.fromEntries(controls.map((c) => [c.dataset.cell, c.value]));
  const texts = controls.map((each) => each.value);
  return texts.slice(0, texts.findLastIndex(Boolean) + 1);
}

/**
 * @param {HTMLElement} form
 * @param {Values} values
 */
export function fill(form, values) {
  for (const field of fieldsOf(form)) {
    const text = values[field.dataset.field ?? ""] ?? "";
    const texts = typeof text === "string" ? [text] : Object.values(text);
    for (let at = 0; at < controlsOf(field).length; at += 1) {
      const control = controlsOf(field)[at];
      if (control.type === "checkbox") Object.assign(control, { checked: text === "yes" });
      else control.value = texts[at] ?? "";
      grow(field);
    }
  }
}

/**
 * A list's grid always ends in a blank cell, until it is full.
 * @param {HTMLElement} field
 */
export function grow(field) {
  const controls = controlsOf(field);
  const last = controls[controls.length - 1];
  const hasRoom = field.dataset.kind === "list" && controls.length < Number(field.dataset.most);
  if (!hasRoom || !last.value || !last.parentElement) return;
  const cell = /** @type {HTMLElement} */ (last.parentElement.cloneNode(true));
  cell.classList.remove("is-ours");
  one("small", cell).textContent = String(controls.length + 1);
  controlsOf(cell)[0].value = "";
  last.parentElement.after(cell);
}

/**
 * @param {HTMLElement} form
 * @param {Mistake[]} mistakes
 */
export function showMistakes(form, mistakes) {
  for (const field of fieldsOf(form)) {
    const own = mistakes.filter((each) => each.field === field.dataset.field);
    const controls = controlsOf(field);
    // The server numbers the cells that are filled.
    const filled = controls.filter((each) => each.value.trim());
    const named = own.map(({ cell }) =>
      typeof cell === "number" ? filled[cell] : controls.find((c) => c.dataset.cell === cell),
    );
    const wrong = own.length && !named.some(Boolean) ? controls.slice(0, 1) : named;
    for (const control of controls) control.ariaInvalid = String(wrong.includes(control));
    if (own.length && field instanceof HTMLDetailsElement) field.open = true;
    tell(one(".mistake", field), own, controls[0].value);
    field.querySelector("[data-by-hand]")?.setAttribute("tabindex", own.length ? "0" : "-1");
  }
  const general = mistakes.filter((each) => !each.field);
  tell(one("#whole"), general, "");
}

/**
 * @param {HTMLElement} box
 * @param {Mistake[]} mistakes
 * @param {string} line
 */
function tell(box, mistakes, line) {
  // What is told already is left alone, or it would be read out again and lose its focus.
  const told = JSON.stringify([mistakes, mistakes.length && line]);
  if (box.dataset.told === told) return;
  box.dataset.told = told;
  box.replaceChildren(...mistakes.slice(0, 3).flatMap((each) => partsOf(each, [...line])));
}

/**
 * @param {Mistake} mistake
 * @param {string[]} letters
 */
function partsOf({ message, span, readings }, letters) {
  const parts = [make("p", "", message)];
  const english = { translate: false };
  if (span && !readings.length) {
    const [before, wrong, after] = [[0, span[0]], span, [span[1]]].map((range) =>
      letters.slice(...range).join(""),
    );
    const line = make("code", "", before, make("mark", "", wrong || " "), after);
    parts.unshift(Object.assign(line, english));
  }
  for (const reading of readings) {
    const button = make("button", "button small", reading);
    button.type = "button";
    button.dataset.reading = reading;
    parts.push(Object.assign(button, english));
  }
  return parts;
}
