// Forms that stay on their page, and lists that are fetched again after a change.

import { request } from "./common.js";
import { patchChildren } from "./morph.js";

/** @param {string} id */
export const formOf = (id) => /** @type {HTMLFormElement} */ (document.getElementById(id));

/** @param {string} id */
export const inputOf = (id) => /** @type {HTMLInputElement | null} */ (document.getElementById(id));

/** @param {HTMLFormElement} form */
export const valuesOf = (form) => Object.fromEntries(new FormData(form));

/**
 * Submit a form once at a time, and show a refusal in its `.problem`.
 * @param {HTMLFormElement} form
 * @param {(values: Record<string, FormDataEntryValue>) => Promise<unknown>} send
 */
export function onSend(form, send) {
  const problem = /** @type {HTMLElement} */ (form.querySelector(".problem"));
  let sending = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    problem.textContent = "";
    try {
      await send(valuesOf(form));
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
    }
    sending = false;
  });
}

/** Bring the parts of the page that have `data-fresh` up to date. */
export async function refresh() {
  const html = await (await request("GET", location.pathname)).text();
  const fresh = new DOMParser().parseFromString(html, "text/html");
  for (const part of document.querySelectorAll("[data-fresh]")) {
    const wanted = fresh.getElementById(part.id);
    if (wanted) patchChildren(part, wanted);
  }
}
