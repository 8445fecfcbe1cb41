// The invite page. The invite follows the # of the address, which no request carries.

import { api, byId, onSubmit, settings, tabMemory } from "./common.js";

const form = byId("join");
const name = byId("name");
const { table } = form.dataset;

if (name) name.value ||= settings.get("name") ?? "";

// Signing in leads back here.
for (const id of ["sign-in", "sign-in-first"]) byId(id)?.addEventListener("click", () => tabMemory.set(location.pathname, location.hash));
addEventListener("hashchange", () => { byId("problem").textContent = ""; });

onSubmit(form, async () => {
  const seat = form.querySelector("[name=seat]:checked").value;
  const invite = location.hash.match(/\w+/)?.[0] ?? "";
  await api("POST", `/api/tables/${table}/seats/${seat}/join`, { invite, name: name?.value });
  if (name) settings.set("name", name.value.trim());
  return `/tables/${table}`;
});
