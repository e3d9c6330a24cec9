/**
 * The service worker. It keeps the page and the files that it has used, so that the game opens with
 * no server. It never keeps an answer of the API. Whatever answers at this address comes first,
 * because that may be a sign-in page, or another program that has taken the port.
 */

const worker = /** @type {any} */ (self);
const CACHE = "shutbox";

/** What a proxy says when nothing answers behind it. */
const NO_SERVER = [502, 503, 504];
const OUR_FILES = /^\/static\/[0-9a-f]{10}\//;

/** How long a page may take to begin before the kept one is shown, in milliseconds. */
const PATIENCE = 6000;

worker.addEventListener("install", (/** @type {any} */ event) => {
  worker.skipWaiting();
  event.waitUntil(fetch("/").then(keepPage));
});

worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (OUR_FILES.test(pathname)) event.respondWith(file(request.url));
  else if (request.mode === "navigate" && !pathname.startsWith("/api/")) {
    event.respondWith(page(request));
  }
});

/** Storage may be full or forbidden, and then nothing is kept. @param {string} url */
const kept = (url) => caches.match(url).catch(() => undefined);

/** @param {string} url @param {Response} response @returns {Promise<boolean>} Whether it is kept. */
const keep = (url, response) =>
  caches
    .open(CACHE)
    .then((cache) => cache.put(url, response))
    .then(
      () => true,
      () => false,
    );

/** Every screen is the same page. @param {Request} request */
async function page(request) {
  const copy = await kept("/");
  const asking = fetch(request).then(async (response) => {
    const usable = !NO_SERVER.includes(response.status) && (await keepPage(response.clone()));
    return usable ? response : (copy ?? response);
  });
  if (!copy) return asking;
  const slow = new Promise((giveUp) => setTimeout(giveUp, PATIENCE, copy));
  return Promise.race([asking.catch(() => copy), slow]);
}

/** A file's address names its build, so a kept one is never out of date. @param {string} url */
async function file(url) {
  const copy = await kept(url);
  if (copy) return copy;
  const response = await fetch(url);
  const isPage = response.headers.get("Content-Type")?.includes("html");
  if (response.ok && !response.redirected && !isPage) await keep(url, response.clone());
  return response;
}

/**
 * Keeps our own page once all its files are kept, and only then drops other builds' files.
 * @param {Response} response @returns {Promise<boolean>} False if the server went away meanwhile.
 */
async function keepPage(response) {
  const build = response.headers.get("Shutbox-Build");
  if (!build || !response.ok) return true;
  const html = await response.text();
  const urls = html.match(/\/static\/[^"]+\.(js|css|svg)(?=")/g) ?? [];
  const files = await Promise.all(urls.map((url) => file(url).catch(() => null)));
  if (files.some((each) => !each || NO_SERVER.includes(each.status))) return false;

  const headers = new Headers(response.headers);
  for (const spent of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(spent);
  const whole = (await Promise.all(urls.map(kept))).every(Boolean);
  if (whole && (await keep("/", new Response(html, { headers })))) await dropAllBut(build);
  return true;
}

/** @param {string} build */
async function dropAllBut(build) {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    const { pathname } = new URL(request.url);
    if (OUR_FILES.test(pathname) && !pathname.includes(build)) await cache.delete(request);
  }
}
