// Hands the server the key of a private link or the host's link, and takes it out of the address.

import { api, byId, onSubmit } from "./common.js";

const form = byId("key-form");

onSubmit(form, async () => {
  await api("POST", form.dataset.send, { key: byId("key").value.split("#").at(-1).trim() });
  return form.dataset.then;
});

function takeKey() {
  if (location.hash.length < 2) return;
  byId("key").value = location.hash;
  byId("problem").textContent = "";
  history.replaceState(null, "", location.pathname);
  // A reissue works once, so a preview of the link must not use it up.
  if (!("asks" in form.dataset)) form.requestSubmit();
}

// A link that differs only after the # does not load the page again.
addEventListener("hashchange", takeKey);
addEventListener("language-chosen", () => byId("key").value.startsWith("#") && history.replaceState(null, "", byId("key").value));
takeKey();
