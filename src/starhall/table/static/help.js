// Opens the rule that governs a prompt or a piece, cut from the rules page, and the player aid.

import { board } from "./board.js";
import { byId, make, request, toast } from "./common.js";
import { openDialog } from "./panels.js";
import { hideTip } from "./tips.js";
import { isQuestion } from "./shortcuts.js";
import { say } from "./words.js";

const dialog = byId("help");
const body = byId("help-body");
const links = Object.entries(JSON.parse(dialog.dataset.links));
const address = (page) => `/games/${dialog.dataset.game}/${page}?table=${document.body.dataset.table}`;
const pages = new Map();
let promptRule = "";
let shown = null;
let device = "mouse";

/** Remember the rule of the prompt that is on the page. */
export function setPromptRule(rule) {
  promptRule = rule;
}

/** The id of the heading that governs an element of the board. */
export function ruleFor(element) {
  for (let at = element; at && board.contains(at); at = at.parentElement) {
    const link = links.find(([, selector]) => at.matches(selector));
    if (link) return link[0];
  }
  return null;
}

async function fetched(name) {
  if (!pages.has(name)) {
    const response = await request("GET", address(name));
    pages.set(name, new DOMParser().parseFromString(await response.text(), "text/html"));
  }
  return pages.get(name);
}

/** A heading with all that stands under it, inside copies of its wrappers, which carry its style. */
function section(page, id) {
  const [article, heading] = [page.querySelector(".rules"), id && page.getElementById(id)];
  if (!heading) return article.cloneNode(true);
  let nodes = [heading];
  const ends = (node) => /^H\d$/.test(node.tagName) && node.tagName <= heading.tagName;
  for (let next = heading.nextElementSibling; next && !ends(next); next = next.nextElementSibling) nodes.push(next);
  nodes = nodes.map((node) => node.cloneNode(true));
  for (let at = heading.parentElement; at !== article.parentElement; at = at.parentElement) {
    const wrapper = at.cloneNode();
    wrapper.append(...nodes);
    nodes = [wrapper];
  }
  return nodes[0];
}

function present(content, isAid, about = "") {
  // A heading's id may be one of the table's, and a tip would show behind the dialog.
  for (const each of content.querySelectorAll("h2[id], h3[id]")) each.removeAttribute("id");
  for (const each of content.querySelectorAll("[data-tip]")) delete each.dataset.tip;
  content.classList.remove("panel");
  body.replaceChildren(about ? make("p", "help-about", about) : "", content);
  dialog.classList.toggle("is-aid", isAid);
  byId("help-rule").setAttribute("aria-pressed", String(!isAid));
  byId("help-aid")?.setAttribute("aria-pressed", String(isAid));
  hideTip();
  if (!dialog.open) openDialog("help");
  body.scrollTop = 0;
  body.focus();
}

async function openRule(id, about) {
  try {
    present(section(await fetched("rules"), id), false, about);
    shown = [id, about];
    byId("help-all").hash = id;
  } catch (error) {
    toast(error.message);
  }
}

async function openAid() {
  try {
    const parts = [...(await fetched("aid")).querySelectorAll(".aid > section")];
    present(make("div", "aid", ...parts.map((each) => each.cloneNode(true))), true);
  } catch (error) {
    toast(error.message);
  }
}

function explain(element) {
  openRule(ruleFor(element) ?? promptRule, element.closest("[data-tip]")?.dataset.tip);
}

byId("rule").addEventListener("click", () => openRule(promptRule));
byId("help-rule").addEventListener("click", () => openRule(...(shown ?? [promptRule])));
for (const id of ["aid", "help-aid"]) byId(id)?.addEventListener("click", openAid);
dialog.addEventListener("close", () => { shown = null; });
body.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link) return;
  event.preventDefault();
  openRule(link.hash.slice(1));
});

// A piece that cannot be played has no other use for a click.
const isIdle = (element) => !element.closest("[data-key], [data-why-not], a, button, summary, label, input");
board.addEventListener("click", ({ target, detail }) => {
  const isMeant = detail < 2 && document.body.dataset.state === "ready" && target.closest("[data-tip]");
  if (isMeant && isIdle(target) && ruleFor(target)) explain(target);
});
board.addEventListener("contextmenu", (event) => {
  if (event.shiftKey || !ruleFor(event.target)) return;
  event.preventDefault();
  explain(event.target);
});
document.addEventListener("keydown", (event) => {
  device = "keyboard";
  if (!isQuestion(event) || event.target.closest("dialog, input, select")) return;
  event.preventDefault();
  explain(event.target);
}, true);
for (const name of ["pointerdown", "pointermove"]) {
  addEventListener(name, (event) => {
    device = event.pointerType;
  }, true);
}
addEventListener("click", (event) => {
  if (!event.target.closest("button.tip-rule")) return;
  event.stopPropagation();
  explain(event.target.subject);
}, true);

byId("tip").addEventListener("starhall:tip", ({ detail: element }) => {
  if (!ruleFor(element)) return;
  const how = { keyboard: say("rule-by-key"), mouse: isIdle(element) ? say("rule-by-click") : say("rule-by-right-click") }[device];
  const line = how ? make("p", "tip-rule", how) : make("button", "button small tip-rule", say("rule-by-finger"));
  byId("tip").append(Object.assign(line, { subject: element }));
});
