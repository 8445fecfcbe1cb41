// The host's page: invitations, recovery links, trust and removal.

import { api, byId, confirmed, onClick, toast } from "./common.js";
import "./copying.js";
import { formOf, onSend, refresh } from "./forms.js";
import { say } from "./words.js";

const invite = formOf("invite");

/**
 * @param {{url: string}} made
 * @param {string} text
 */
function showLink({ url }, text) {
  /** @type {HTMLInputElement} */ (byId("made-link")).value = url;
  /** @type {HTMLElement} */ (byId("made-text")).textContent = text;
  /** @type {HTMLDialogElement} */ (byId("made")).showModal();
}

onSend(invite, async ({ note, uses, days }) => {
  const made = await api("POST", "/api/invitations", { note, uses: +uses, days: +days });
  invite.reset();
  showLink(made, say("invitation-send"));
  await refresh();
});

onClick("data-cancel", async (/** @type {string} */ invitation) => {
  await api("DELETE", `/api/invitations/${invitation}`).finally(refresh);
  byId("invitations-title")?.focus();
  toast(say("invitation-cancelled"));
});

onClick("data-trust", async (/** @type {string} */ id, /** @type {HTMLInputElement} */ box) => {
  const trusted = box.checked;
  await api("PATCH", `/api/members/${id}`, { trusted }).catch((error) => {
    box.checked = !trusted;
    throw error;
  });
});

onClick("data-recover", async (/** @type {string} */ id, /** @type {HTMLElement} */ button) => {
  const { name = "" } = button.dataset;
  showLink(await api("POST", `/api/members/${id}/recovery`), say("recovery-send", { name }));
});

onClick("data-remove", async (/** @type {string} */ id, /** @type {HTMLElement} */ button) => {
  const { name = "" } = button.dataset;
  if (!(await confirmed(say("remove-member", { name }), say("remove")))) return;
  await api("DELETE", `/api/members/${id}`).finally(refresh);
  byId("members-title")?.focus();
  toast(say("member-removed", { name }));
});
