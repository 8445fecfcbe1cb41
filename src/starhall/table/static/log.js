// The log, grouped by turn, and the live region that reads it out.

import { byId, make } from "./common.js";

const MOST_ANNOUNCED = 40;
const log = byId("log");
const announcer = byId("announcer");

export function seatMark(seat) {
  return byId("seat-marks").content.children[seat]?.cloneNode(true) ?? "";
}

/** Add lines to a log-like list. Returns their elements. */
export function write(list, lines) {
  return lines.map(({ text, seat, heading }) => {
    if (heading || !list.lastElementChild) list.append(make("section", `turn seat-${heading ? seat : null}`));
    const line = heading ? make("h2", "line", seatMark(seat), text) : make("p", "line", text);
    return list.lastElementChild.appendChild(line);
  });
}

/** Make a change, and stay at the end of the list unless the reader has scrolled away. */
export function following(list, change) {
  const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 60;
  change();
  if (atEnd) list.scrollTop = list.scrollHeight;
}

export function announce(text) {
  announcer.append(make("p", "", text));
  while (announcer.children.length > MOST_ANNOUNCED) announcer.firstChild.remove();
}

export function addLines(lines) {
  if (!lines.length) return;
  following(log, () => write(log, lines));
  for (const line of lines) announce(line.text);
}

export function setLines(lines, since = lines.length) {
  log.replaceChildren();
  const first = write(log, lines)[since];
  if (first && since) first.before(make("p", "since", "Since your last move"));
  log.scrollTop = log.scrollHeight;
}

export function dropLines(count) {
  for (const line of [...log.querySelectorAll(".line")].slice(-count)) {
    const turn = line.parentNode;
    line.remove();
    if (!turn.querySelector(".line")) turn.remove();
  }
  announce("A move was undone.");
}

// The chat takes its room from the log as it grows.
new ResizeObserver(() => log.scrollTo(0, log.scrollHeight)).observe(log);

// On a narrow screen the log is a drawer.
const toggle = byId("log-toggle");
toggle.addEventListener("click", () => {
  toggle.setAttribute("aria-expanded", document.body.classList.toggle("side-open"));
  toggle.classList.remove("has-news");
  for (const list of [log, byId("chat")]) list?.scrollTo(0, list.scrollHeight);
});
