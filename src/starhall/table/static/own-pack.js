// A pack of one's own as a whole: beginning, naming, sharing, importing, moving, restoring and playing it.

import { api, confirmed, make, onClick, toast } from "./common.js";
import { controlsOf, enter, one } from "./editor-fields.js";
import { say } from "./words.js";

const MOST_MEGABYTES = 1;
const { pack, game } = document.body.dataset;
const route = `/api/packs/${pack}`;
const revision = () => one("[data-revision]").dataset.revision ?? "";
const input = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (one(`#${id}`));
const dialog = (/** @type {string} */ id) => /** @type {HTMLDialogElement} */ (one(`#${id}`));

/**
 * @param {string} message
 * @param {string[]} lines
 */
function report(message, lines = []) {
  const list = make("ol", "", ...lines.map((line) => make("li", "", line)));
  Object.assign(list, { tabIndex: 0, ariaLabel: say("problems"), hidden: !lines.length });
  one("#verdict").replaceChildren(make("p", "", message), list);
  if (!dialog("report").open) dialog("report").showModal();
}

/** @param {File[]} files */
async function importFiles(files) {
  if (files.reduce((size, file) => size + file.size, 0) > MOST_MEGABYTES * 2 ** 20) {
    throw new Error(say("pack-too-large", { megabytes: MOST_MEGABYTES }));
  }
  const form = new FormData();
  for (const file of files) form.append("file", file);
  form.set("pack", pack ?? "");
  form.set("revision", revision());
  report(say("checking-pack"));
  const { notices } = await api("POST", "/api/imports", form);
  if (!notices.length) return location.reload();
  report(say("pack-kept"), notices);
  dialog("report").addEventListener("close", () => location.reload());
}

/** @type {Record<string, (value: string, button: HTMLElement) => unknown>} */
const BUTTONS = {
  enter: async (name, button) => {
    const body = { game: name, pack: button.dataset.from || null };
    location.assign(`/packs/${(await api("POST", "/api/copies", body)).id}`);
  },
  open: (id) => dialog(id).showModal(),
  play: async () => {
    report(say("checking-pack"));
    const { problems } = await api("POST", `${route}/check`).catch((error) => ({
      problems: [error.message],
    }));
    if (problems.length) return report(say("unplayable"), problems);
    if (!dialog("report").open) return;
    dialog("report").close();
    location.assign(`/games/${game}?pack=${pack}`);
  },
  link: async () => {
    input("link").value = (await api("POST", `${route}/link`)).url;
    input("link").parentElement?.removeAttribute("hidden");
    enter(input("link"));
  },
  unlink: async () => {
    await api("DELETE", `${route}/link`);
    input("link").parentElement?.setAttribute("hidden", "");
    toast(say("devices-out"));
  },
  import: () => input("import").click(),
  restore: async (number) => {
    await api("POST", `${route}/revisions/${number}/restore`, { revision: Number(revision()) });
    location.assign(`/packs/${pack}`);
  },
  move: async (to) => {
    await api("POST", `${route}/move`, { to, revision: Number(revision()) });
    location.assign(`/packs/${pack}`);
  },
  "delete-own": async () => {
    if (!(await confirmed(say("delete-own-pack"), say("delete")))) return;
    await api("DELETE", route);
    location.assign(`/games/${game}/components`);
  },
};
for (const [name, act] of Object.entries(BUTTONS)) onClick(`data-${name}`, act);

input("import")?.addEventListener("change", async () => {
  const files = [...(input("import").files ?? [])];
  if (files.length) await importFiles(files).catch((e) => report(e.message, e.problems));
  input("import").value = "";
});

input("shared")?.addEventListener("change", () => {
  const shared = input("shared").checked;
  api("PATCH", route, { shared }).catch((error) => {
    input("shared").checked = !shared;
    toast(error.message);
  });
});

one("#renaming")?.addEventListener("submit", (event) => {
  event.preventDefault();
  api("PATCH", route, { name: controlsOf(one("#renaming"))[0].value }).then(
    () => location.reload(),
    (error) => toast(error.message),
  );
});
