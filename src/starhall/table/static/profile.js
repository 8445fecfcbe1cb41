// A member's own page.

import "./address.js";
import { api, confirmed, greet, leaveFor, onClick } from "./common.js";
import { formOf, onSend } from "./forms.js";
import { turnOff } from "./notices.js";
import { say } from "./words.js";

onClick("data-sign-out", async (/** @type {string} */ session) => {
  await api("DELETE", `/api/sessions/${session}`);
  if (session === "current") await turnOff();
  if (session === "current") leaveFor("/", say("signed-out"));
  else leaveFor("/profile", say("device-out"));
});

onClick("data-sign-out-everywhere", async () => {
  if (!(await confirmed(say("everywhere-warning"), say("everywhere")))) return;
  await api("DELETE", "/api/sessions");
  await turnOff();
  leaveFor("/", say("signed-out"));
});

onClick("data-take-over", async () => {
  await api("POST", "/api/profile/takeover", {});
  leaveFor("/profile", say("taken-over"));
});

onSend(formOf("new-password"), async (values) => {
  await api("PUT", "/api/profile/password", values);
  leaveFor("/profile", say("password-changed"));
});

onSend(formOf("leave"), async (values) => {
  if (!(await confirmed(say("delete-profile"), say("delete")))) return;
  await api("POST", "/api/profile/deletion", values);
  await turnOff();
  leaveFor("/", say("profile-deleted"));
});

greet();

/**
 * @param {string} _value
 * @param {HTMLInputElement} box
 */
async function takeChallenges(_value, box) {
  const takes = box.checked;
  await api("PUT", "/api/profile/challenges", { takes_challenges: takes }).catch((error) => {
    box.checked = !takes;
    throw error;
  });
}

onClick("data-takes-challenges", takeChallenges);
