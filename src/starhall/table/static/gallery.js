// The gallery: uploads and deletes packs, and filters the components.

import { api, byId, confirmed, make, onClick } from "./common.js";
import { say } from "./words.js";

const MOST_MEGABYTES = 1;
const all = (selector) => [...document.querySelectorAll(selector)];

function filter() {
  const words = byId("search").value.trim().toLowerCase();
  const origin = byId("origin").value;
  for (const exhibit of all(".exhibit")) {
    const hasOrigin = !origin || exhibit.querySelector(`.origin-${origin}`);
    exhibit.hidden = !hasOrigin || !exhibit.textContent.toLowerCase().includes(words);
  }
  for (const section of all(".gallery-section")) section.hidden = !section.querySelector(".exhibit:not([hidden])");
  for (const option of all("#jump > option:not(:first-child)")) option.disabled = byId(option.value).hidden;
  byId("shown").textContent = say("shown", { count: all(".exhibit:not([hidden])").length, total: all(".exhibit").length });
}

function refuse({ message, problems }) {
  byId("verdict").replaceChildren(make("p", "bad", message));
  if (!problems) return;
  const list = make("ol", "", ...problems.map((problem) => make("li", "", problem)));
  list.tabIndex = 0;
  list.ariaLabel = say("problems");
  byId("verdict").append(list);
}

async function upload(picker) {
  const form = new FormData();
  form.set("game", picker.dataset.game);
  let size = 0;
  for (const file of picker.files) {
    form.append("file", file);
    size += file.size;
  }
  // A refusal in the middle of an upload would reach the page only as a broken connection.
  if (size > MOST_MEGABYTES * 2 ** 20) throw new Error(say("pack-too-large", { megabytes: MOST_MEGABYTES }));
  byId("verdict").replaceChildren(make("p", "", say("checking-pack")));
  const { id, notices } = await api("POST", "/api/imports", form);
  const link = make("a", "button", say("show-pack"));
  link.href = `${location.pathname}?pack=${id}`;
  if (!notices.length) return location.assign(link.href);
  byId("verdict").replaceChildren(make("p", "", say("pack-kept")), ...notices.map((notice) => make("p", "warn", notice)), link);
}

byId("upload")?.addEventListener("click", () => byId("files").click());
byId("files")?.addEventListener("change", async ({ target }) => {
  if (target.files.length) await upload(target).catch(refuse);
  target.value = "";
});

onClick("data-delete", async (pack) => {
  if (!await confirmed(say("delete-pack"), say("delete"))) return;
  await api("DELETE", `/api/packs/${pack}`);
  location.assign(location.pathname);
});

byId("jump").addEventListener("change", ({ target }) => {
  if (target.value) byId(target.value).scrollIntoView();
});
// It keeps its choice while it has the focus, so that the arrow keys go on from there.
byId("jump").addEventListener("blur", ({ target }) => { target.value = ""; });

document.querySelector(".gallery-tools").addEventListener("input", filter);
addEventListener("pageshow", filter);
