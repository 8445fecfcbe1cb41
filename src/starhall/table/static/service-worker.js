// Shows pushed notices, and a page for when the server is out of reach. That page is all it keeps:
// every other request goes to the network, so no script is stale and nothing private is stored.

/** The page's types, which the checker has, lack a worker's. @type {any} */
const worker = self;
const CACHE = "starhall-offline";
const OFFLINE = "/offline";
const PROXY_ALONE = [502, 504];

/**
 * @param {string} type
 * @param {(event: any) => Promise<unknown>} work
 */
function on(type, work) {
  worker.addEventListener(type, (/** @type {any} */ event) => event.waitUntil(work(event)));
}

on("install", async () => {
  await (await caches.open(CACHE)).add(OFFLINE);
  await worker.skipWaiting();
});

on("activate", () => worker.clients.claim());

/** @param {Request} request */
async function pageFor(request) {
  const response = await fetch(request).catch(() => Response.error());
  const isDown = response.type === "error" || PROXY_ALONE.includes(response.status);
  return (isDown && (await caches.match(OFFLINE))) || response;
}

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.mode === "navigate" && request.method === "GET") event.respondWith(pageFor(request));
});

on("push", (event) => {
  const { title, body, path, tag } = event.data.json();
  return worker.registration.showNotification(title, {
    body,
    tag,
    renotify: Boolean(tag),
    data: path,
    icon: "/static/table/icons/icon-192.png",
    badge: "/static/table/icons/badge-96.png",
  });
});

on("notificationclick", async ({ notification }) => {
  notification.close();
  const url = location.origin + notification.data;
  /** @type {{ url: string, focus: () => Promise<unknown> }[]} */
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find((page) => page.url === url);
  return open ? open.focus() : worker.clients.openWindow(url);
});

on("pushsubscriptionchange", async ({ oldSubscription, newSubscription }) => {
  if (!newSubscription && !oldSubscription) return;
  const { pushManager } = worker.registration;
  const body = JSON.stringify(
    newSubscription ?? (await pushManager.subscribe(oldSubscription.options)),
  );
  const headers = { "Content-Type": "application/json" };
  await fetch("/api/notices/push", { method: "PUT", headers, body });
});
