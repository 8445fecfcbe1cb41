// What every page needs: elements, the API, messages and remembered settings.

import { say } from "./words.js";

export const byId = (id) => document.getElementById(id);

/** An element. Strings among the children stay text. */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** The requests whose answer only a cookie can keep, such as a key. */
const GIVES_KEY = /^\/(host|language|games\/[^/]+\/lesson|api\/(profile|sessions|recovery|records|copies|imports|packs\/\w+\/adopt|tables(\/\w+\/(adopt|play-on|seats\/\d+\/join))?))$/;
export const NO_COOKIES = say("no-cookies");

async function expectCookies() {
  if (!await api("POST", "/cookies") && !await api("POST", "/cookies")) throw new Error(NO_COOKIES);
}

/** A response from the server, or an error whose message is fit to show. */
export async function request(method, path, body) {
  if (method === "POST" && GIVES_KEY.test(path)) await expectCookies();
  const isForm = body instanceof FormData;
  const headers = { "X-Starhall-Page": "1", ...(isForm || { "Content-Type": "application/json" }) };
  const content = isForm || body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(path, { method, headers, body: content }).catch(() => {
    throw new Error(say("unreachable"));
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({}));
  const message = problem.message ?? say("server-error", { status: response.status });
  throw Object.assign(new Error(message), { problems: problem.problems, code: problem.error });
}

export async function api(method, path, body) {
  const response = await request(method, path, body);
  return response.status === 204 ? null : response.json();
}

let toastTimer;

/** Show a message for a while, or with `stays` until the next one. */
export function toast(message, stays = false) {
  const box = byId("toast");
  // An open dialog covers the rest of the page, and hides it from screen readers.
  (document.querySelector("dialog[open]") ?? document.body).append(box);
  box.textContent = message;
  clearTimeout(toastTimer);
  if (!stays) toastTimer = setTimeout(() => box.replaceChildren(), 3500 + 40 * message.length);
}

/** Whether the player goes ahead after a warning. */
export function confirmed(text, yes) {
  const dialog = byId("confirm");
  byId("confirm-text").textContent = text;
  byId("confirm-yes").textContent = yes;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/** Run `act` on a click of anything that has this data attribute, and show what goes wrong. */
export function onClick(attribute, act) {
  document.addEventListener("click", async (event) => {
    const element = event.target.closest(`[${attribute}]`);
    if (!element) return;
    try {
      await act(element.getAttribute(attribute), element);
    } catch (error) {
      toast(error.message);
    }
  });
}

/** Submit a form once at a time. `send` gives the address to go to. */
export function onSubmit(form, send) {
  let sending = false;
  addEventListener("pageshow", () => { sending = false; });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    try {
      location.assign(await send());
    } catch (error) {
      byId("problem").textContent = error.message;
      sending = false;
    }
  });
}

function shelf(area) {
  // A browser may forbid storage. Settings then last as long as the page.
  const kept = new Map();
  return {
    get(name) {
      try {
        return JSON.parse(window[area].getItem(`starhall.${name}`)) ?? kept.get(name);
      } catch {
        return kept.get(name);
      }
    },
    set(name, value) {
      try {
        window[area].setItem(`starhall.${name}`, JSON.stringify(value));
      } catch {
        kept.set(name, value);
      }
    },
  };
}

export const settings = shelf("localStorage");
export const tabMemory = shelf("sessionStorage");

/** Go to another page, and show a message there. */
export function leaveFor(address, message) {
  tabMemory.set("greeting", message);
  location.assign(address);
}

/** Show the message that the last page left, if any. */
export function greet() {
  const message = tabMemory.get("greeting");
  tabMemory.set("greeting", "");
  if (message) toast(message);
}
