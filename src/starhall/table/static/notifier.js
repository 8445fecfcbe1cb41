// A service worker, only so that phones can show a notification and return to its table.

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  const path = `/tables/${event.notification.tag}`;
  event.waitUntil(self.clients.matchAll({ includeUncontrolled: true }).then((pages) => (
    pages.find((page) => page.url.endsWith(path))?.focus() ?? self.clients.openWindow(path)
  )));
});
