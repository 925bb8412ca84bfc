// Keeps the pocket judge on the device. The kept copy answers first, as the wifi may only crawl.

const CACHE = new URL(registration.scope).pathname;
const FILES = [`./${location.search}`, `manifest.json${location.search}`];

addEventListener("install", (event) => {
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(FILES))
      .then(() => skipWaiting()),
  );
});

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  // The page's update asks with "reload". So does a browser's own reload, which must work offline.
  if (request.cache === "reload" && request.destination === "") return;
  event.respondWith(
    caches.match(request, { cacheName: CACHE }).then((kept) => kept ?? fetch(request)),
  );
});
