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
const [secret, shared, takeOver] = ["secret", "shared", "take-over"].map(inputOf);

function takeSecret() {
  if (!secret) return;
  // The tab keeps it through a reload, and the history does not.
  if (location.hash.length > 1) tabMemory.set(way, location.hash);
  history.replaceState(null, "", location.pathname + location.search);
  secret.value = tabMemory.get(way) ?? "";
  if (secret.value) secret.closest("label")?.setAttribute("hidden", "");
}

onSubmit(form, async () => {
  const body = { ...valuesOf(form), shared: shared?.checked, take_over: !!takeOver?.checked };
  const link = secretName && { [secretName]: secret?.value.split("#").at(-1)?.trim() };
  const { taken } = await api("POST", route, { ...body, ...link }).catch((error) => {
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
addEventListener("hashchange", takeSecret);
takeSecret();
