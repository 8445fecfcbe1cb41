// This browser's one switch for notices. The server pushes them while a table is closed, and the
// page shows its own while the table is open in the background.

import { api, settings } from "./common.js";
import { registration } from "./installing.js";
import { say } from "./words.js";

const canNotify = "Notification" in window && isSecureContext;
const toggle = /** @type {HTMLInputElement | null} */ (document.getElementById("notify"));
const note = document.getElementById("notify-note") ?? document.createElement("span");
const usualNote = note.textContent;
const tag = document.body.dataset.table;
/** @type {Notification | undefined} */
let ownNotification;
let changes = Promise.resolve();

const isOn = () => canNotify && !!settings.get("notify") && Notification.permission === "granted";

/** @param {string} text */
const bytesOf = (text) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));

async function subscribe() {
  const manager = (await registration)?.pushManager;
  if (!manager) throw new TypeError("unsupported");
  const key = bytesOf((await api("GET", "/api/notices")).push_key);
  const old = await manager.getSubscription();
  // A server on a new database has a new key.
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (old && String(oldKey) !== String(key)) await old.unsubscribe();
  const options = { userVisibleOnly: true, applicationServerKey: key };
  await api("PUT", "/api/notices/push", await manager.subscribe(options));
}

async function unsubscribe() {
  const subscription = await (await registration)?.pushManager?.getSubscription();
  if (!subscription) return;
  // Either is enough: the server drops a subscription that its push service no longer knows.
  await Promise.allSettled([
    api("POST", "/api/notices/push/removal", { endpoint: subscription.endpoint }),
    subscription.unsubscribe(),
  ]);
}

/** Bring the subscription in line with the switch, one change after another. */
function follow() {
  changes = changes.then(async () => {
    try {
      await (isOn() ? subscribe() : unsubscribe());
      note.textContent = usualNote;
    } catch (error) {
      const { name, message } = /** @type {Error} */ (error);
      if (isOn()) note.textContent = `${name === "Error" ? message : ""} ${say("notify-open")}`;
    }
  });
  return changes;
}

/** On signing out, so that the next person here starts with notices off. */
export function turnOff() {
  settings.set("notify", false);
  return Promise.race([follow(), new Promise((done) => setTimeout(done, 2000))]);
}

/**
 * Tell a player who is looking elsewhere.
 * @param {string} title
 */
export async function notifyHere(title) {
  if (!isOn() || document.hasFocus()) return;
  const options = { tag, data: location.pathname, icon: "/static/table/icons/icon-192.png" };
  const worker = await registration;
  if (worker) return worker.showNotification(title, options);
  ownNotification = new Notification(title, options);
  ownNotification.onclick = () => window.focus();
}

/** Take away this table's notification, whoever showed it. */
export async function dismiss() {
  ownNotification?.close();
  if (!tag || !isOn()) return;
  for (const each of (await (await registration)?.getNotifications({ tag })) ?? []) each.close();
}

if (toggle) {
  toggle.disabled = !canNotify;
  toggle.checked = isOn();
  if (!canNotify)
    note.textContent = isSecureContext ? say("notify-install") : say("notify-insecure");
  toggle.addEventListener("change", async () => {
    if (toggle.checked && (await Notification.requestPermission()) !== "granted") {
      toggle.checked = false;
      note.textContent = say("notify-blocked");
      return;
    }
    settings.set("notify", toggle.checked);
    follow();
  });
  // Another person may have signed in, or the server may have dropped a failing subscription.
  if (isOn()) follow();
}
addEventListener("focus", dismiss);
if (document.hasFocus()) dismiss();
