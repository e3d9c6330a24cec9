/**
 * The service worker. It keeps the page and all its files, so that the game opens with no server.
 * It never keeps an answer of the API. Whatever answers at this address comes first, because that
 * may be a sign-in page, or another program that has taken the port.
 */

const worker = /** @type {any} */ (self);

/** Sites on one host all use this name, but each reads and drops only addresses of its own. */
const CACHE = "shutbox";
const HOME = new URL("./", location.href).href;

/** A site of plain files is one page, and may have others' pages beside it. */
const ONE_PAGE = location.search === "?site";

/** What a proxy says when nothing answers behind it. Cloudflare has 520 to 530 for that.
 * @param {number} status */
const meansNoServer = (status) =>
  [502, 503, 504].includes(status) || (status >= 520 && status <= 530);

/** How long a page may take to begin before the kept one is shown, in milliseconds. */
const PATIENCE = 4000;

/** @type {Record<string, string>} */
const TYPES = { js: "text/javascript", css: "text/css", json: "application/json" };

worker.addEventListener("install", (/** @type {any} */ event) => {
  worker.skipWaiting();
  // If the connection fails meanwhile, so does the install, and the page tries it again.
  event.waitUntil(fetch(HOME).then(ours).then(keepWhole));
});

worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, url, mode } = event.request;
  if (method !== "GET" || !url.startsWith(HOME)) return;
  const [path] = url.slice(HOME.length).split(/[?#]/);
  const isScreen = ONE_PAGE ? ["", "index.html"].includes(path) : !path.startsWith("api/");
  if (buildOf(url)) event.respondWith(file(url));
  else if (mode === "navigate" && isScreen) event.respondWith(pageFor(event));
});

/** The folder of the build that a file belongs to, if any. @param {string} url */
const buildOf = (url) =>
  url.startsWith(HOME) && /^static\/[0-9a-f]{10}\//.exec(url.slice(HOME.length))?.[0];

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

/** Every screen is the same page. @param {{request: Request, waitUntil(work: unknown): void}} event */
async function pageFor(event) {
  const copy = await kept(HOME);
  const asking = fetch(event.request).then(async (response) => {
    if (meansNoServer(response.status)) return copy ?? response;
    const page = await ours(response.clone());
    // A page whose own files didn't come would be of no use.
    if (page && copy) await Promise.all(page.files.map(whole));
    event.waitUntil(keepWhole(page).catch(() => {}));
    return response;
  });
  event.waitUntil(asking.catch(() => {}));
  if (!copy) return asking;
  const slow = new Promise((giveUp) => setTimeout(giveUp, PATIENCE, copy));
  return Promise.race([asking.catch(() => copy), slow]);
}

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

/** Our own page, with the files that it names, or else null. @param {Response} response */
async function ours(response) {
  if (!response.ok || !response.headers.get("Content-Type")?.includes("html")) return null;
  const html = await response.text();
  const [, language, folder] = /<html lang="(\w+)".*?"assets":"([^"]+)"/s.exec(html) ?? [];
  // A site that is exported beneath a server's address is not that server's page.
  if (!folder || html.includes('"site":true') !== ONE_PAGE) return null;
  const assets = new URL(`${folder}/`, HOME).href;
  const named = html.matchAll(/static\/\w+\/([^"]+\.(?:js|css|svg))"/g);
  const files = [...named].map(([, path]) => assets + path);
  return { html, headers: response.headers, assets, files, pack: `${assets}pack-${language}.json` };
}

/**
 * Keeps a page once all its files are kept, and only then drops other builds' files.
 * @param {Awaited<ReturnType<typeof ours>>} page
 */
async function keepWhole(page) {
  if (!page) throw new Error("Something else is answering here.");
  const before = await kept(HOME).then((copy) => copy && ours(copy));
  await Promise.all(page.files.map(whole));
  if (before?.pack !== page.pack && !(await unpack(page.pack, page.assets))) return;
  if (!(await Promise.all(page.files.map(kept))).every(Boolean)) return;
  const headers = new Headers(page.headers);
  for (const spent of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(spent);
  if (await keep(HOME, new Response(page.html, { headers }))) await dropAllBut(page.assets);
}

/** The other screens' files come as one. @param {string} pack @param {string} assets */
async function unpack(pack, assets) {
  /** @type {Record<string, string>} */
  const texts = await (await fetch(pack)).json();
  const keeping = Object.entries(texts).map(([path, text]) => {
    const headers = { "Content-Type": `${TYPES[path.split(".").at(-1) ?? ""]}; charset=utf-8` };
    return keep(assets + path, new Response(text, { headers }));
  });
  return (await Promise.all(keeping)).every(Boolean);
}

/** @param {string} assets */
async function dropAllBut(assets) {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    if (buildOf(request.url) && !request.url.startsWith(assets)) await cache.delete(request);
  }
}
