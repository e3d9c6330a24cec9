/**
 * The service worker. It keeps the page and its files, so that the game opens at once and with no
 * connection. It never touches the API. It is the same for every build: a page that it kept from
 * before an upgrade is turned away by the server at its first request, and reloads.
 */

const worker = /** @type {any} */ (self);
const CACHE = "shutbox";

worker.addEventListener("install", (/** @type {any} */ event) => {
  // The browser has only just fetched all this, so its own cache will do.
  event.waitUntil(keepPage("force-cache"));
});

worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (pathname.startsWith("/static/")) {
    event.respondWith(file(request.url));
  } else if (request.mode === "navigate" && !/^\/(api|metrics|openapi)/.test(pathname)) {
    // Every screen is the same page.
    event.respondWith(caches.match("/").then((page) => page ?? fetch(request)));
    event.waitUntil(keepPage("no-cache").catch(() => {}));
  }
});

/** @param {string} url */
async function file(url) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(url);
  if (kept) return kept;
  const response = await fetch(url);
  if (response.ok) await cache.put(url, response.clone());
  return response;
}

/** Keeps the page once its files are kept, and drops other builds'. @param {RequestCache} mode */
async function keepPage(mode) {
  const response = await fetch("/", { cache: mode });
  const page = await response.text();
  const files = page.match(/\/static\/[^"]+\.(js|css|svg)(?=")/g);
  if (!response.ok || !files) return;
  await Promise.all(files.map(async (url) => (await file(url)).arrayBuffer()));

  const cache = await caches.open(CACHE);
  const headers = new Headers(response.headers);
  for (const spent of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(spent);
  await cache.put("/", new Response(page, { headers }));
  const build = files[0].split("/")[2];
  for (const request of await cache.keys()) {
    if (request.url.includes("/static/") && !request.url.includes(build))
      await cache.delete(request);
  }
}
