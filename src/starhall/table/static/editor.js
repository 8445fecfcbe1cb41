// The editor: previews a component as it is typed, keeps its draft, saves it and goes on.

import { api, confirmed, leaveFor, make, onClick, request, settings, toast } from "./common.js";
import {
  controlsOf,
  enter,
  fieldsOf,
  fill,
  grow,
  one,
  showMistakes,
  valuesOf,
} from "./editor-fields.js";
import { openLab } from "./lab.js";
import { patch } from "./morph.js";
import { holdKeys } from "./typing-ahead.js";
import { say } from "./words.js";

const DRAFT_AFTER_MS = 700;
const MOST_UNANSWERED = 20;
const BY_HAND = "by hand";
const { pack } = document.body.dataset;
const bench = one("#bench");
const form = () => one("#component");
const route = (name = form().dataset.component) => `/api/packs/${pack}/components/${name}`;
const typed = () => JSON.stringify(valuesOf(form()));

/** What the server holds of the form, as `typed` gives it. */
let kept = "";
/** @type {string[]} The drafts that were sent with no answer, which may still have arrived. */
let unanswered = [];
let draftTimer = 0;
let hasTriedSaving = false;
let steps = Promise.resolve();
let isPreviewing = false;
let isLeaving = false;

/**
 * Each step needs the stamp that the one before it got.
 * @param {() => Promise<unknown>} step
 */
function inTurn(step) {
  steps = steps.then(step).then(
    () => {},
    (error) => (error.code === "stale" ? showConflict() : toast(error.message)),
  );
  steps = steps.catch((error) => toast(error.message));
  return steps;
}

/**
 * What the server has not yet got stays in the browser, through a reload or a lost connection.
 * @param {boolean} isUnsent
 */
function noteUnsent(isUnsent) {
  const { stamp } = form().dataset;
  const note = isUnsent ? { values: valuesOf(form()), stamp, unanswered } : undefined;
  settings.set("unsent", { ...settings.get("unsent"), [route()]: note });
}

/**
 * @param {{stamp: string, has_draft: boolean}} state
 * @param {string} sent
 */
function acknowledge({ stamp, has_draft }, sent) {
  form().dataset.stamp = stamp;
  [kept, unanswered] = [sent, []];
  noteUnsent(typed() !== sent);
  one("#kept").textContent = has_draft ? say("draft-kept") : "";
  one("[data-discard]").hidden = !has_draft;
}

async function keepDraft() {
  clearTimeout(draftTimer);
  const sent = typed();
  if (sent === kept && !unanswered.length) return noteUnsent(false);
  unanswered = [...unanswered.slice(-MOST_UNANSWERED), sent];
  noteUnsent(true);
  const body = { values: JSON.parse(sent), stamp: form().dataset.stamp };
  acknowledge(await api("PUT", `${route()}/draft`, body), sent);
}

async function showConflict() {
  const theirs = await api("GET", route());
  if (unanswered.slice(0, -1).includes(JSON.stringify(theirs.values))) {
    form().dataset.stamp = theirs.stamp;
    return keepDraft();
  }
  const mine = valuesOf(form());
  const differing = fieldsOf(form()).flatMap((field) => {
    const name = field.dataset.field ?? "";
    const text = theirs.values[name];
    if (JSON.stringify(text) === JSON.stringify(mine[name])) return [];
    const shown = typeof text === "string" ? text : Object.values(text).join("; ");
    return [make("li", "", `${one(".field-head > *", field).textContent}: ${shown || "\u2013"}`)];
  });
  const isGone = !theirs.is_saved && "saved" in form().dataset;
  if (!differing.length) {
    toast(say("same-elsewhere"));
    return acknowledge(theirs, typed());
  }
  const box = one("#conflict");
  one("ul", box).replaceChildren(...(isGone ? [make("li", "", say("removed"))] : differing));
  box.dataset.stamp = theirs.stamp;
  box.hidden = false;
  box.scrollIntoView({ block: "nearest" });
}

async function preview() {
  if (isPreviewing) return;
  isPreviewing = true;
  const [asked, sent] = [form(), typed()];
  const answer = await api("POST", `${route()}/preview`, { values: JSON.parse(sent) }).catch(
    (error) => toast(error.message),
  );
  isPreviewing = false;
  if (asked !== form()) return void preview();
  if (answer) showPreview(answer, sent === typed());
  if (sent !== typed()) await preview();
}

/**
 * @param {{html: string, reads: Record<string, string>,
 *   mistakes: import("./editor-fields.js").Mistake[]}} answer
 * @param {boolean} isLatest
 */
function showPreview({ html, reads, mistakes }, isLatest) {
  const focused = document.activeElement?.closest(".is-line")?.getAttribute("data-field");
  // While a line is half typed, the card keeps the last effect that could be read.
  const isBehind = !html || mistakes.some((each) => each.field === focused);
  if (!isBehind) patch(one("#picture"), html);
  one("#picture").classList.toggle("is-behind", isBehind);
  if (!isLatest) return;
  const values = valuesOf(form());
  for (const field of fieldsOf(form())) {
    const words = field.querySelector(".reads");
    const name = field.dataset.field ?? "";
    if (words) words.textContent = reads[name] === values[name] ? "" : (reads[name] ?? "");
  }
  const isStrict = hasTriedSaving || "saved" in form().dataset;
  const due = mistakes.filter((each) => isStrict || values[each.field]?.length);
  showMistakes(form(), due);
}

/** @param {HTMLElement} within @param {Element} target */
function centre(within, target) {
  const [box, wanted] = [within, target].map((each) => each.getBoundingClientRect());
  within.scrollLeft += wanted.left - box.left - Math.max(0, box.width - wanted.width) / 2;
  within.scrollTop += wanted.top - box.top - Math.max(0, box.height - wanted.height) / 2;
}

/** @param {boolean} takesFocus */
function begin(takesFocus) {
  [kept, unanswered] = [typed(), []];
  hasTriedSaving = false;
  history.replaceState(null, "", `?at=${form().dataset.component}`);
  const current = bench.querySelector("#parts [aria-current]") ?? one("#parts .is-open");
  centre(one("#parts"), current);
  const board = one(".board-window");
  if (board) centre(board, one(`#region-${board.dataset.about?.split(" ")[0]}`));
  const unsent = settings.get("unsent")?.[route()];
  if (unsent) {
    fill(form(), unsent.values);
    if (typed() !== kept) [form().dataset.stamp, unanswered] = [unsent.stamp, unsent.unanswered];
    void inTurn(keepDraft);
  }
  if (unsent || "draft" in form().dataset) void preview();
  if (takesFocus) enter(controlsOf(form())[0]);
}

/**
 * @param {string | undefined} name
 * @param {boolean} takesFocus A phone's keyboard opens only for someone who is typing.
 */
async function show(name, takesFocus = matchMedia("(hover: hover)").matches) {
  const response = await request("GET", `/packs/${pack}?part=true&at=${name}`);
  const html = await response.text();
  // A message may lie in a dialog of the bench.
  document.body.append(one("#toast"));
  bench.innerHTML = html;
  scrollTo(0, 0);
  begin(takesFocus);
}

/**
 * A phone's keyboard and a paste send no keys that could be held, so they must find the form shut.
 * @param {HTMLElement} left
 * @param {boolean} isLocked
 */
function lock(left, isLocked) {
  left.ariaBusy = String(isLocked);
  for (const input of left.querySelectorAll("input")) input.readOnly = isLocked;
}

/**
 * A step that leaves the form. What is typed meanwhile goes to the next.
 * @param {() => Promise<unknown>} step
 */
async function leaving(step) {
  if (isLeaving) return;
  isLeaving = true;
  const left = form();
  lock(left, true);
  const arrived = inTurn(step).then(() => {
    isLeaving = false;
    lock(left, false);
    return form() !== left;
  });
  void holdKeys(arrived);
  await arrived;
}

/** @param {string | undefined} name */
const go = (name) => leaving(() => keepDraft().then(() => show(name)));

/** During a reload, the old page can keep a draft after the server has drawn the new page. */
async function catchUp() {
  const drawn = form();
  const { stamp } = await api("GET", route());
  const isUntouched = drawn === form() && typed() === kept;
  if (isUntouched && stamp !== drawn.dataset.stamp) void go(drawn.dataset.component);
}

/**
 * The server's answer, or null if the component has mistakes and was kept as a draft.
 * @param {boolean} confirm
 */
async function save(confirm) {
  clearTimeout(draftTimer);
  hasTriedSaving = true;
  const sent = typed();
  const body = { values: JSON.parse(sent), stamp: form().dataset.stamp, confirm };
  const saved = await api("PUT", route(), body);
  acknowledge(saved, sent);
  if (!saved.mistakes.length) return saved;
  showMistakes(form(), saved.mistakes);
  form().querySelector("[aria-invalid=true]")?.scrollIntoView({ block: "nearest" });
  one("[aria-invalid=true]", form())?.focus();
  return null;
}

/** @param {boolean} confirm @param {"next" | "component"} then */
function saveAnd(confirm, then) {
  const isTyping = document.activeElement?.matches("input, select") || undefined;
  return leaving(async () => {
    const saved = await save(confirm);
    if (saved) await show(saved[then], isTyping);
  });
}

function changed() {
  noteUnsent(true);
  clearTimeout(draftTimer);
  draftTimer = setTimeout(() => inTurn(keepDraft), DRAFT_AFTER_MS);
  void preview();
}

/** @param {HTMLElement} button @param {string} line */
function setLine(button, line) {
  const [input] = controlsOf(button.closest(".field") ?? form());
  input.value = line;
  input.focus();
  changed();
}

bench.addEventListener("input", ({ target }) => {
  const field = target instanceof Element && target.closest(".field");
  if (!(field instanceof HTMLElement)) return;
  grow(field);
  changed();
});

bench.addEventListener("focusin", ({ target }) => {
  const meaning = target instanceof Element && target.closest(".field")?.querySelector(".meaning");
  one("#meaning")?.replaceChildren(meaning ? meaning.textContent : "");
});

/**
 * Whether another card was typed over this one, with stand-ins in fields not yet reached.
 * They were made up for the card that is gone, so Enter must not call them printed.
 * @param {Element[]} later
 */
function hasLeftovers(later) {
  const name = /** @type {HTMLInputElement | null} */ (form().querySelector("#field-name"));
  const isRenamed = name !== null && name.value.trim() !== form().dataset.title;
  return (
    isRenamed && later.some((each) => each.closest(".field")?.querySelector(".origin-stand-in"))
  );
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.defaultPrevented || event.isComposing) return;
  if (!(target instanceof Element) || !form().contains(target)) return;
  const controls = controlsOf(form()).filter((each) => !each.closest("details:not([open])"));
  const at = controls.indexOf(/** @type {HTMLInputElement} */ (target));
  if (key === "PageDown" || key === "PageUp") {
    void go(form().dataset[key === "PageDown" ? "next" : "previous"]);
  } else if (key !== "Enter" || at < 0) {
    return;
  } else if (!event.shiftKey && !("card" in form().dataset) && controls[at + 1]) {
    enter(controls[at + 1]);
  } else if (!event.repeat) {
    void saveAnd(!event.shiftKey && !hasLeftovers(controls.slice(at + 1)), "next");
  }
  event.preventDefault();
});

bench.addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement) || event.target.method === "dialog") return;
  event.preventDefault();
  if (event.target === form()) return void saveAnd(true, "next");
  const choice = new FormData(event.target);
  event.target.closest("dialog")?.close();
  const clearing = {
    section: event.target.dataset.section,
    group: choice.get("group") || null,
    everything: !choice.has("ours"),
    revision: Number(one("[data-revision]").dataset.revision),
  };
  void leaving(async () => {
    await keepDraft();
    const cleared = await api("POST", `/api/packs/${pack}/clear`, clearing).catch((error) => {
      toast(error.message);
      return { next: form().dataset.component };
    });
    await show(cleared.next);
  });
});

bench.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[data-go]");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const name = new URL(link.href).searchParams.get("at") ?? "";
  const staysOpen = link.matches(".part:has(small)") && one("[data-list]").ariaExpanded;
  void go(name).then(() => {
    if (staysOpen) one("[data-list]").ariaExpanded = staysOpen;
  });
});

/** @type {Record<string, (value: string, button: HTMLElement) => unknown>} */
const BUTTONS = {
  list: (_, button) => {
    button.ariaExpanded = String(button.ariaExpanded !== "true");
    centre(one("#parts"), bench.querySelector("#parts [aria-current]") ?? one("#parts .is-open"));
  },
  reading: (line, button) => setLine(button, line),
  "by-hand": (_, button) => {
    const [line] = controlsOf(button.closest(".field") ?? form());
    const printed = document.getElementById("field-printed_text");
    const isOwn = line.ariaInvalid === "true" && printed instanceof HTMLInputElement;
    if (isOwn) printed.value ||= line.value;
    setLine(button, BY_HAND);
  },
  "save-changes": () => saveAnd(false, "component"),
  discard: () =>
    leaving(async () => {
      const body = { values: null, stamp: form().dataset.stamp };
      acknowledge(await api("PUT", `${route()}/draft`, body), typed());
      await show(form().dataset.component);
    }),
  "keep-mine": () => {
    form().dataset.stamp = one("#conflict").dataset.stamp;
    one("#conflict").hidden = true;
    kept = "";
    controlsOf(form())[0].focus();
    return inTurn(keepDraft);
  },
  "take-theirs": () => {
    clearTimeout(draftTimer);
    noteUnsent(false);
    return leaving(() => show(form().dataset.component));
  },
  duplicate: (name) =>
    leaving(async () => {
      await keepDraft();
      const { stamp } = await api("GET", route(name));
      await api("PUT", `${route(name)}/draft`, { values: valuesOf(form()), stamp });
      await show(name);
    }),
  remove: async () => {
    if (!(await confirmed(say("remove-card"), say("remove")))) return;
    await leaving(async () => {
      const { next } = await api("DELETE", `${route()}?stamp=${form().dataset.stamp}`);
      noteUnsent(false);
      await show(next);
    });
  },
  lab: () =>
    leaving(async () => {
      await keepDraft();
      if (!one("[data-discard]").hidden) {
        const saved = await save(false);
        if (!saved) return;
        await show(saved.component, false);
      }
      void openLab();
    }),
  try: () =>
    leaving(async () => {
      const saved = await save(false);
      if (!saved) return;
      await show(saved.component, false);
      toast(say("finding-position"), true);
      const { table, advice } = await api("POST", `${route()}/trial`);
      toast("");
      leaveFor(`/tables/${table.id}`, advice);
    }),
};
for (const [name, act] of Object.entries(BUTTONS)) onClick(`data-${name}`, act);

document.addEventListener("visibilitychange", () => inTurn(keepDraft));
addEventListener("online", () => inTurn(keepDraft));
begin(matchMedia("(hover: hover)").matches);
void inTurn(catchUp);
