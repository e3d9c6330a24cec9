/**
 * The service worker. It keeps the page and all its files, so that the game opens with no server.
 * It never keeps an answer of the API. Whatever answers at this address comes first, because that
 * may be a sign-in page, or another program that has taken the port.
 */

import { meansNoServer } from "../kit/requests/no-server.js";

const worker = /** @type {any} */ (self);

/** Sites on one host all use this name, but each reads and drops only addresses of its own. */
const CACHE = "shutbox";
const HOME = new URL("./", location.href).href;

/** A site of plain files is one page, and may have others' pages beside it. */
const ONE_PAGE = location.search === "?site";

/** How long a page may take to begin before the kept one is shown, in milliseconds. */
const PATIENCE = 4000;

/** A header of the kept page, which names the folder of its build. */
const FOLDER = "Shutbox-Folder";

/**
 * @typedef {object} Manifest
 * @property {string} folder Where the build's files are.
 * @property {string} page The address of a page that holds every language.
 * @property {string[]} first The files that the first screen needs.
 * @property {string[]} files
 */

worker.addEventListener("install", (/** @type {any} */ event) => {
  worker.skipWaiting();
  // If the connection fails meanwhile, so does the install, and the page tries it again.
  event.waitUntil(latestManifest().then(keepWhole));
});

worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, url, mode } = event.request;
  if (method !== "GET" || !url.startsWith(HOME)) return;
  const [path] = url.slice(HOME.length).split(/[?#]/);
  const isScreen = ONE_PAGE ? ["", "index.html"].includes(path) : !/^(api\/|embed)/.test(path);
  const [, language, article] =
    (ONE_PAGE && /^(\w+)\/(how-to-play|rules|strategy)\/$/.exec(path)) || [];
  // An exported article's text is kept as one of the game's screens.
  const inTheGame = () => Response.redirect(`${HOME}?language=${language}#/${article}`);
  if (isOfABuild(url)) event.respondWith(file(url));
  else if (mode === "navigate" && article) event.respondWith(fetch(event.request).catch(inTheGame));
  else if (mode === "navigate" && isScreen) event.respondWith(pageFor(event));
});

/** @param {string} url */
const isOfABuild = (url) =>
  url.startsWith(HOME) && /^static\/[0-9a-f]{10}\//.test(url.slice(HOME.length));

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

/**
 * Every screen is the same page.
 * @param {{request: Request, resultingClientId: string, waitUntil(work: unknown): void}} event
 */
async function pageFor(event) {
  const copy = await kept(HOME);
  const asking = fetch(event.request).then(async (response) => {
    if (meansNoServer(response.status)) return copy ?? response;
    if (!response.ok || !response.headers.get("Content-Type")?.includes("html")) return response;
    const html = await response.clone().text();
    const ours = latestManifest().then((found) =>
      found && html.includes(found.folder) ? found : null,
    );
    event.waitUntil(
      ours
        .then(keepWhole)
        .then(tidyUp)
        .catch(() => {}),
    );
    // A new build's page would be of no use if its own files didn't come.
    if (copy && !html.includes(`${copy.headers.get(FOLDER)}/`)) {
      const manifest = await ours;
      await Promise.all(manifest ? addressesOf(manifest, manifest.first).map(whole) : []);
    }
    return response;
  });
  event.waitUntil(asking.catch(() => {}));
  const slow = new Promise((giveUp) => copy && setTimeout(giveUp, PATIENCE, copy));
  const shown = copy ? Promise.race([asking.catch(() => copy), slow]) : asking;

  /** Older builds stay for as long as any tab might be running one. @param {string | null} folder */
  async function tidyUp(folder) {
    if (folder && (await shown) !== copy && (await isOnlyTab(event.resultingClientId)))
      await dropAllBut(folder);
  }
  return shown;
}

/** Null if something else is answering here. @returns {Promise<Manifest | null>} */
async function latestManifest() {
  const response = await fetch(`${HOME}static/build.json`, {
    cache: "no-cache",
    redirect: "manual",
  });
  if (meansNoServer(response.status)) throw new Error("The server has gone.");
  const manifest = await response.json().catch(() => null);
  return manifest?.folder ? manifest : null;
}

/** @param {Manifest} manifest @param {string[]} paths */
const addressesOf = ({ folder }, paths) => paths.map((path) => `${HOME}${folder}/${path}`);

/** A file's address names its build, so a kept one is never out of date. @param {string} url */
async function file(url) {
  const copy = await kept(url);
  if (copy) return copy;
  const response = await fetch(url);
  if (isFile(response)) await keep(url, response.clone());
  return response;
}

/** Whether it is what was asked for, and not a sign-in page. @param {Response} response */
const isFile = ({ ok, redirected, headers }) =>
  ok && !redirected && !headers.get("Content-Type")?.includes("html");

/** Fails unless the file is to be had. @param {string} url */
async function whole(url) {
  if (!isFile(await file(url))) throw new Error(`${url} did not arrive.`);
}

/**
 * Keeps a build's page once all its files are kept. Gives its folder, or null if there was no room.
 * @param {Manifest | null} manifest
 */
async function keepWhole(manifest) {
  if (!manifest) throw new Error("Something else is answering here.");
  const { folder } = manifest;
  const files = addressesOf(manifest, manifest.files);
  await Promise.all(files.map(whole));
  if (!(await Promise.all(files.map(kept))).every(Boolean)) return null;

  const page = await fetch(HOME + manifest.page, { cache: "no-cache" });
  const [html, headers] = [await page.text(), new Headers(page.headers)];
  if (!html.includes(folder)) throw new Error("The page is of another build.");
  for (const spent of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(spent);
  headers.set(FOLDER, folder);
  return (await keep(HOME, new Response(html, { headers }))) ? folder : null;
}

/** @param {string} id Of a page that is opening. */
async function isOnlyTab(id) {
  await worker.clients.get(id);
  /** @type {{id: string, url: string}[]} */
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  return tabs.every((tab) => tab.id === id || !tab.url.startsWith(HOME));
}

/** @param {string} folder */
async function dropAllBut(folder) {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    if (isOfABuild(request.url) && !request.url.startsWith(HOME + folder))
      await cache.delete(request);
  }
}
