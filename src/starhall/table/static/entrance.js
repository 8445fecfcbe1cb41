// Signing in, making a profile and recovering one. A link's secret follows the # of the address.

import { api, onSubmit, tabMemory } from "./common.js";
import { formOf, inputOf, valuesOf } from "./forms.js";
import { say } from "./words.js";

/** @type {Record<string, [string, string?]>} The route of each way in, and its secret's field. */
const WAYS = {
  "sign-in": ["/api/sessions"],
  "sign-up": ["/api/profile", "invitation"],
  recover: ["/api/recovery", "key"],
};

const form = formOf("entrance");
const { way = "", then = "/" } = form.dataset;
const [route, secretName] = WAYS[way];
const [secret, name, shared, takeOver] = ["secret", "name", "shared", "take-over"].map(inputOf);
const welcome = /** @type {HTMLElement} */ (document.getElementById("welcome"));

const link = () => secretName && { [secretName]: secret?.value.split("#").at(-1)?.trim() };

/**
 * Ask the server about one field, and show a refusal under it.
 * @param {HTMLInputElement} field
 * @param {unknown} body
 * @returns {Promise<{ recovers: string | null } | null>}
 */
async function check(field, body) {
  let problem = "";
  const answer = await api("POST", "/api/profile/check", body).catch((error) => {
    problem = error.message;
    return null;
  });
  document.getElementById(`${field.id}-problem`)?.replaceChildren(problem);
  field.setAttribute("aria-invalid", String(!answer));
  if (!answer) field.closest("label")?.removeAttribute("hidden");
  return answer;
}

async function checkSecret() {
  const answer = secret?.value.trim() && (await check(secret, link()));
  if (!answer) welcome.textContent = "";
  else if (answer.recovers) welcome.textContent = say("recovering", { name: answer.recovers });
  else welcome.textContent = say("invited", { club: welcome.dataset.club ?? "" });
}

function takeSecret() {
  if (!secret) return;
  // The tab keeps it through a reload, and the history does not.
  if (location.hash.length > 1) tabMemory.set(way, location.hash);
  history.replaceState(null, "", location.pathname + location.search);
  secret.value = tabMemory.get(way) ?? "";
  if (secret.value) secret.closest("label")?.setAttribute("hidden", "");
  checkSecret();
}

onSubmit(form, async () => {
  if (way === "sign-up" && name && !(await check(name, { name: name.value }))) {
    name.focus();
    throw new Error(""); // The field shows the cause.
  }
  const body = { ...valuesOf(form), shared: shared?.checked, take_over: !!takeOver?.checked };
  const { taken } = await api("POST", route, { ...body, ...link() }).catch((error) => {
    if (error.code === "forbidden") secret?.closest("label")?.removeAttribute("hidden");
    throw error;
  });
  tabMemory.set(way, "");
  if (taken.left.length) tabMemory.set("greeting", say("rival-seat"));
  return then + (then.startsWith("/join/") ? (tabMemory.get(then) ?? "") : "");
});

// What a shared computer holds may well be someone else's.
shared?.addEventListener("change", () => {
  if (takeOver && shared.checked) takeOver.checked = false;
});
secret?.addEventListener("change", checkSecret);
if (way === "sign-up") name?.addEventListener("change", () => check(name, { name: name.value }));
addEventListener("hashchange", takeSecret);
takeSecret();
