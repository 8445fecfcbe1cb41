// Tells a player of a decision that they owe: in the title and, if allowed, by sound and notification.

import { byId, settings } from "./common.js";
import { say } from "./words.js";

const title = document.title;
const canNotify = "Notification" in window && isSecureContext;
let owedBy = null;
let notification;
let audio;

function chime() {
  audio ??= new AudioContext();
  audio.resume();
  [660, 880].forEach((frequency, at) => {
    const start = audio.currentTime + at * 0.14;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  });
}

async function notify(body) {
  const options = { body, tag: document.body.dataset.table, icon: "/static/table/icon.svg" };
  try {
    notification = new Notification(say("your-move", { title }), options);
    notification.onclick = () => window.focus();
  } catch {
    // Phones show notifications only through a service worker.
    const worker = await navigator.serviceWorker.register("/static/table/notifier.js");
    if (worker.active) worker.showNotification(say("your-move", { title }), options);
  }
}

/** `owed` is the name of the person at this screen who must decide, or null. */
export function alertOwed(owed, text) {
  document.title = owed ? `\u25cf ${say("your-move", { title })}` : title;
  if (owed && owed !== owedBy) {
    if (settings.get("sound") && navigator.userActivation?.hasBeenActive !== false) chime();
    const allowed = canNotify && settings.get("notify") && Notification.permission === "granted";
    if (allowed && !document.hasFocus()) notify(text);
  }
  if (!owed) notification?.close();
  owedBy = owed;
}

const [sound, notifying, note] = ["sound", "notify", "notify-note"].map(byId);
sound.checked = Boolean(settings.get("sound"));
sound.addEventListener("change", () => {
  settings.set("sound", sound.checked);
  if (sound.checked) chime();
});
notifying.disabled = !canNotify;
notifying.checked = canNotify && Boolean(settings.get("notify")) && Notification.permission === "granted";
if (!canNotify) note.textContent = say("notify-insecure");
notifying.addEventListener("change", async () => {
  if (notifying.checked && await Notification.requestPermission() !== "granted") {
    notifying.checked = false;
    note.textContent = say("notify-blocked");
  }
  settings.set("notify", notifying.checked);
  if (notifying.checked) navigator.serviceWorker?.register("/static/table/notifier.js");
});
