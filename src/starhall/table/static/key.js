// Hands the server the key of a private link or the host's link, and takes it out of the address.

import { api, byId, onSubmit } from "./common.js";

const form = byId("key-form");

onSubmit(form, async () => {
  await api("POST", form.dataset.send, { key: byId("key").value.split("#").at(-1).trim() });
  return form.dataset.then;
});

if (location.hash.length > 1) {
  byId("key").value = location.hash;
  history.replaceState(null, "", location.pathname);
  form.requestSubmit();
}
