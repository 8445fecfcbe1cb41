// A table that waits for its players: listing it, leaving it and calling it off.

import { api, confirmed, leaveFor, onClick } from "./common.js";
import { say } from "./words.js";

const table = `/api/tables/${document.body.dataset.table}`;

onClick("data-listing", (/** @type {string} */ method) => api(method, `${table}/listing`));

onClick("data-leave", async () => {
  await api("POST", `${table}/leave`);
  leaveFor("/lobby", say("seat-left"));
});

onClick("data-call-off", async () => {
  if (!(await confirmed(say("delete-table"), say("delete")))) return;
  await api("DELETE", table);
  location.assign("/lobby");
});
