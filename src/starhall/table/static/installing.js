// Every page registers the service worker. Browsers have one only over HTTPS and on localhost.

/** @type {Promise<ServiceWorkerRegistration | null>} */
export const registration = Promise.resolve(navigator.serviceWorker)
  .then(async (workers) => {
    await workers.register("/service-worker.js");
    return workers.ready;
  })
  .catch(() => null);
