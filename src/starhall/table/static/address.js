// A member's e-mail address: the profile's section, the link that confirms it, and recovery.

import { api, leaveFor, onClick, tabMemory, toast } from "./common.js";
import { formOf, inputOf, onSend } from "./forms.js";
import { say } from "./words.js";

const [proposing, confirming, forgotten] = ["new-address", "confirming", "forgotten"].map(formOf);
const toggle = inputOf("mail-notices");

toggle?.addEventListener("change", async () => {
  const notices = toggle.checked;
  await api("PATCH", "/api/profile/address", { notices }).catch((error) => {
    toggle.checked = !notices;
    toast(error.message);
  });
});

onClick("data-remove-address", async () => {
  await api("DELETE", "/api/profile/address");
  leaveFor("/profile", say("address-removed"));
});

if (proposing) {
  onSend(proposing, async (values) => {
    await api("PUT", "/api/profile/address", values);
    leaveFor("/profile", say("address-proposed"));
  });
}

if (confirming) {
  // The tab keeps the secret through signing in, and the history does not.
  if (location.hash.length > 1) tabMemory.set("confirm", location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
  onSend(confirming, async () => {
    await api("POST", "/api/profile/address/confirmation", { key: tabMemory.get("confirm") ?? "" });
    tabMemory.set("confirm", "");
    leaveFor("/profile", say("address-confirmed"));
  });
}

if (forgotten) {
  const answer = /** @type {HTMLElement} */ (document.getElementById("asked"));
  onSend(forgotten, async (values) => {
    answer.textContent = "";
    await api("POST", "/api/recovery/mail", values);
    answer.textContent = say("recovery-asked");
  });
}
