// The table page: plays the server's updates in order, and sends what is clicked.
//
// `data-state` on the body is connecting, playing (frames), waiting (for an answer), ready or lost.

import { alertOwed } from "./alerts.js";
import { isTabbed } from "./areas.js";
import { draw, finishAnimations, pace, turnTo } from "./board.js";
import { byId, confirmed, greet, leaveFor, NO_COOKIES, tabMemory, toast } from "./common.js";
import { clearSpots, controlFor, listen, showPrompt } from "./controls.js";
import { setPromptRule } from "./help.js";
import { lessonButton, showLesson } from "./lesson.js";
import { Link } from "./link.js";
import { showHints } from "./hints.js";
import { addLines, dropLines, setLines, write } from "./log.js";
import { isUndo } from "./shortcuts.js";
import { restartClock, timeFor } from "./pacing.js";
import { showRecap } from "./recap.js";
import { addChat, openDialog, showPanels, takeBack } from "./panels.js";
import { say } from "./words.js";

const DOUBLE_CLICK = 350;
const SHORTEST_GLIDE = 100;
const SKIP = { label: say("skip"), corner: true, control: { hint: say("skip-hint"), run: skipAhead } };

const page = document.body.dataset;
const queue = [];
let status = {};
let connected = false;
let belonged = false;
let playing = false;
let skipping = false;
let skipsAhead = false;
let endPause = () => {};
let nextFrameAt = 0;
let isBotsMove = false;
let latestLine = "";
let waitingFor = "";
let awaited = null;
let queuedClick = null;
let lastMoveAt = -Infinity;
let selection = tabMemory.get(`selection.${page.table}`) ?? {};

const link = new Link(`/tables/${page.table}/screen${"watch" in page ? "?watch=1" : ""}`, {
  message(message) {
    if (message.type === "update") receive(message);
    else if (message.type === "chat") addChat(message.lines, Date.now() - connected > 1000);
    else if (message.type === "answer") answered(message);
  },
  lost(reason) {
    connected = false;
    awaited = queuedClick = null;
    byId("offline").textContent = `${reason || say("lost")} ${say("reconnecting")}`;
    byId("offline").hidden = false;
    showState();
  },
  gone: () => location.reload(),
});

function showState() {
  page.state = !connected ? "lost" : playing ? "playing" : awaited ? "waiting" : "ready";
}

function receive(update) {
  alertOwed(update.status.owed);
  update.isOwn = awaited === "play" || awaited === "undo";
  queue.push(update);
  if (!connected) {
    connected = Date.now();
    byId("offline").hidden = true;
    update.isReturn = true;
    skip();
    const { position, words } = selection;
    if (words?.length && position === update.status.position) send({ type: "select", position, selection: words });
  }
  if (!playing) playQueue();
}

async function playQueue() {
  playing = true;
  showState();
  try {
    while (queue.length) await playUpdate(queue.shift());
  } finally {
    playing = false;
    // Skipping lasts through the moves that the bots have still to think of.
    if (!status.bot_plays || status.owed || !skipsAhead) skipping = skipsAhead = false;
    showState();
  }
}

function skip() {
  skipping ||= playing;
  finishAnimations();
  endPause();
}

function skipAhead() {
  skip();
  skipping = skipsAhead = true;
}

const hurried = () => skipping || document.hidden || !pace();

async function playUpdate(update) {
  if (update.isOwn) nextFrameAt = 0;
  // Only a bot's moves come faster than they can be watched.
  if (!isBotsMove) restartClock();
  isBotsMove = update.status.bot_plays;
  if (update.log) setLines(update.log.lines, update.log.since);
  if (update.drop) dropLines(update.drop);
  for (const [at, frame] of update.frames.entries()) {
    await pause();
    clearSpots();
    const waiting = [...update.frames.slice(at + 1), ...queue.flatMap((each) => each.frames)];
    const stay = timeFor(frame, waiting, !(queue.at(-1) ?? update).status.owed, pace());
    if (!hurried() && (at || !update.isOwn)) turnTo(frame);
    const glide = waiting.length ? stay : pace();
    draw(frame.regions, frame.flights, !hurried() && glide >= SHORTEST_GLIDE, glide);
    addLines(frame.lines);
    showRecap(frame.lines);
    if (frame.lines.length) latestLine = frame.lines.at(-1).text;
    nextFrameAt = performance.now() + stay;
  }
  // A last move is seen before the cover, the end screen or another area hides it.
  const mayTurn = isTabbed() && update.status.owed && !update.isOwn;
  if (update.frames.length && (update.status.cover || update.status.over || mayTurn)) await pause();
  clearSpots();
  if (update.status.cover) showCover(update.status.cover);
  draw(update.regions, [], Boolean(update.drop) && !hurried());
  showPanels(update.panels);
  waitingFor = update.status.owed || update.status.over ? "" : update.status.prompt.text;
  if (!queue.length) settle(update.status);
  if (update.isReturn) greet();
  if (update.isReturn && "online" in page) showNews(update.log, update.status);
  checkSeat(update);
}

function checkSeat({ status: { belongs }, isReturn }) {
  if (belonged && !belongs) leaveFor(location.pathname, say("shut-out"));
  else if (isReturn && "belongs" in page && !belongs) toast(NO_COOKIES, true);
  belonged = belongs;
}

async function pause() {
  const time = nextFrameAt - performance.now();
  if (hurried() || time <= 0) return;
  document.body.classList.remove("is-owed");
  // The log reads these moves out.
  byId("prompt").setAttribute("aria-live", "off");
  showPrompt({ text: waitingFor || latestLine }, [SKIP]);
  await new Promise((resolve) => {
    endPause = resolve;
    setTimeout(resolve, time);
  });
}

function settle(next) {
  const before = status;
  status = next;
  document.body.classList.toggle("is-owed", Boolean(status.owed));
  byId("bar").className = `bar seat-${status.seat}`;
  if (!status.cover) byId("cover").close();
  byId("prompt").setAttribute("aria-live", "polite");
  showPrompt(status.prompt, ownButtons());
  showLesson(status);
  setPromptRule(status.lesson?.rule ?? status.rule);
  if (status.notice && status.notice !== before.notice) toast(status.notice);
  showHints(status);
  if (status.over && !status.lesson && (!before.over || before.lesson)) openDialog("scores");
  else if (before.inviting && !status.inviting) byId("people").close();
  else if (status.inviting && !status.cover && !tabMemory.get(`invited.${page.table}`)) openDialog("people");
  if (status.inviting) tabMemory.set(`invited.${page.table}`, true);
}

function ownButtons() {
  const button = (label, hint, run, primary) => ({ label, primary, control: { hint, run } });
  const reclaim = () => Promise.all(status.handed_over.map(takeBack)).catch((error) => toast(error.message));
  return [
    status.undo && { ...button(say("undo"), say("undo-hint"), undo), corner: true },
    lessonButton(status.lesson),
    // It stays between a bot's moves, or it would blink with each.
    status.bot_plays && !status.owed && !status.undo && !skipsAhead && pace() && SKIP,
    status.handed_over.length && button(say("take-back"), say("bot-plays"), reclaim, true),
    status.inviting && !status.owed && button(say("invite"), say("seat-free"), () => openDialog("people")),
    status.missed && button(say("go-on"), say("is-away", { name: status.missed }), showSeats),
    status.over && !status.lesson && button(say("result"), say("result-hint"), () => openDialog("scores"), true),
  ].filter(Boolean);
}

function showSeats() {
  openDialog("people");
  byId("people-title").scrollIntoView();
}

function showCover({ seat, name }) {
  byId("cover").className = `cover-screen seat-${seat}`;
  byId("cover-text").textContent = say("cover", { name });
  byId("uncover").textContent = say("uncover", { name });
  if (!byId("cover").open) openDialog("cover");
}

function showNews({ news }, { seat }) {
  byId("news").hidden = seat === null || !news.length;
  byId("news-lines").replaceChildren();
  write(byId("news-lines"), news);
}

function send(command) {
  if (!connected || !link.send(command)) return toast(say("not-sent"));
  awaited = command.type;
  showState();
}

function answered({ message }) {
  const click = awaited === "select" && queuedClick;
  awaited = queuedClick = null;
  showState();
  if (message) toast(message);
  else if (click) use(click, {});
}

function undo() {
  if (status.undo && !awaited && !playing) send({ type: "undo", position: status.position });
}

function select(words) {
  selection = { position: status.position, words };
  tabMemory.set(`selection.${page.table}`, selection);
  send({ type: "select", position: status.position, selection: words });
}

async function use(key, event) {
  const control = controlFor(key);
  // The second half of a double click would land on the next prompt.
  if (!control || (event.detail > 1 && performance.now() - lastMoveAt < DOUBLE_CLICK)) return;
  if (control.run) return control.run();
  if (awaited) {
    queuedClick = key;
    return;
  }
  byId("news").hidden = true;
  if (!control.actions) return select(control.select ?? []);
  const { position } = status;
  if (control.warning && !await confirmed(control.warning, say("anyway"))) return;
  lastMoveAt = performance.now();
  send({ type: "play", position, actions: control.actions });
}

listen(use);
byId("uncover").addEventListener("click", () => status.cover && send({ type: "uncover", seat: status.cover.seat }));
byId("cover").addEventListener("close", () => status.cover && !byId("cover").open && showCover(status.cover));
byId("news-close").addEventListener("click", () => { byId("news").hidden = true; });
document.addEventListener("visibilitychange", () => document.hidden && skip());
document.addEventListener("keydown", (event) => {
  if (event.target.closest("dialog, input, select")) return;
  if (isUndo(event)) undo();
  if (event.key !== "Escape") return;
  if (playing || (status.bot_plays && !status.owed)) skipAhead();
  else if (!awaited && selection.position === status.position && selection.words?.length) select([]);
});
