/** Every screen has its own address. Screens other than the box load when they are asked for. */

import { Refusal, readGame, request } from "./api.js";
import { boot, byId, el, setText, sleep } from "./dom.js";
import { sitDown } from "./intents.js";
import { memory, remember } from "./memory.js";
import { state, update } from "./state.js";
import { loadStrings, t } from "./strings.js";

/** How long a wait can go unremarked, in milliseconds. */
const SLOW = 300;

/** Counts journeys, so that a slow one never lands on top of a later one. */
let journey = 0;
let boxAddress = "/";
/** @type {(() => void) | undefined} */
let leave;

/** @param {string} path @param {boolean} [instead] Leaves no step for Back. @returns {Promise<void>} */
export function go(path, instead) {
  history.replaceState({ scrollY }, "");
  history[instead ? "replaceState" : "pushState"](null, "", path);
  return arrive();
}

/** @param {MouseEvent} event */
export function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a");
  if (!link || link.origin !== location.origin || link.hash || link.hasAttribute("download"))
    return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(link.pathname + link.search);
}

export async function arrive() {
  leave?.();
  const own = ++journey;
  const current = () => own === journey;
  const [screen, ...parts] = route(location.pathname);
  try {
    if (screen === "box") await showBox(parts, current);
    else await showScreen(screen, parts, current);
  } catch (error) {
    if (current()) showFailure(error);
  }
}

/** @param {string} path */
function route(path) {
  for (const [shape, screen] of Object.entries(boot.screens)) {
    const found = new RegExp(`^${shape}$`).exec(path);
    if (found) return [screen, ...found.slice(1)];
  }
  return ["lost"];
}

/** @param {string[]} parts @param {() => boolean} current */
async function showBox([kind, name], current) {
  const focused = document.activeElement !== document.body;
  byId("table").ariaBusy = "true";
  const game = await waitFor(gameAt(kind, name));
  if (typeof game === "string") return current() ? go(game, true) : undefined;
  if (game.status === "waiting") return current() ? go(`/games/${game.id}/lobby`, true) : undefined;
  const mode = game.level
    ? undefined
    : (await loadMode(kind === "learn" ? "lesson" : "table")).mode;
  if (!current()) return;
  if (game !== state.sitting.game || !game.id || mode !== state.sitting.mode) sitDown(game, mode);
  if (game.id && !mode?.begun) history.replaceState(null, "", `/games/${game.id}`);
  boxAddress = location.pathname + location.search;
  const returning = document.body.dataset.screen !== "box";
  document.body.dataset.screen = "box";
  document.title = t("title");
  byId("table").ariaBusy = "false";
  update(state.sitting);
  if (returning || focused) byId("main").focus();
}

/**
 * The game that an address stands for, or a better address.
 * @param {string | undefined} kind @param {string | undefined} name
 * @returns {Promise<Game | string>}
 */
async function gameAt(kind, name) {
  if (kind === "daily" || kind === "challenges") {
    return (await import("./parts/challenge.js")).matchIn(kind, name);
  }
  if (kind === "learn") return (await loadMode("lesson")).findBox();
  if (kind === "match") remember({ level: /** @type {Level} */ (name) });
  // The bare address goes back to a game on opening the page, but not by Back from that game.
  const id = kind ? kind === "games" && name : !(history.state && journey > 1) && memory.unfinished;
  if (!id) return boot.matches[memory.level] ?? boot.matches.medium;
  if (id === state.sitting.game.id) return state.sitting.game;
  if (kind) return readGame(id);
  const game = await readGame(id).catch(() => null);
  if (game?.seats.some((seat) => seat.mine)) return game;
  remember({ unfinished: "" });
  return "/";
}

/** @param {Mode["name"]} name */
async function loadMode(name) {
  const own = [loadStrings(name), loadStyles(name)];
  const shared = [loadStrings("sheets"), loadStrings("house-rules"), loadStyles("sheets")];
  return (await Promise.all([import(`./${name}/${name}.js`), ...own, ...shared]))[0];
}

/** Keeps hands off the box that is about to be replaced. @template T @param {Promise<T>} game */
async function waitFor(game) {
  const slow = setTimeout(() => setText(byId("status"), t("status.loading")), SLOW);
  const pause = setTimeout(() => byId("table").toggleAttribute("inert", true));
  try {
    return await game;
  } finally {
    clearTimeout(slow);
    clearTimeout(pause);
    byId("table").inert = false;
  }
}

/** @param {string} screen @param {string[]} parts @param {() => boolean} current */
async function showScreen(screen, parts, current) {
  if (screen === "lost") throw new Refusal(404, { code: "no-such-route", detail: "" });
  const slow = setTimeout(
    () => current() && showSheet({ title: t("sheet.loading"), content: [] }),
    SLOW,
  );
  try {
    const [{ default: build }] = await Promise.all([
      import(`./screens/${screen}.js`),
      loadStrings(screen),
      loadStrings("sheets"),
      loadStyles("sheets"),
    ]);
    const sheet = await build(...parts);
    if (current()) showSheet(sheet);
  } finally {
    clearTimeout(slow);
  }
}

/** @param {unknown} error */
function showFailure(error) {
  if (error instanceof Refusal) {
    showSheet({ title: t("sheet.lost"), content: [el("p", {}, error.message)] });
    return;
  }
  const retry = el("button", { class: "button", onclick: reloadSafely }, t("button.retry"));
  showSheet({ title: t("sheet.failed"), content: [el("p", {}, t("sheet.failed.why")), retry] });
  addEventListener("online", () => retry.isConnected && reloadSafely(), { once: true });
  console.warn(error);
}

/** A browser never asks twice for a module that failed, so only a reload will do. */
async function reloadSafely() {
  do await request("GET", "/health").then(() => sleep(SLOW));
  while (state.sitting.sending);
  location.reload();
}

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** @param {string} name */
function loadStyles(name) {
  const href = `${new URL(`../${name}.css`, import.meta.url)}`;
  const loading =
    styles.get(name) ??
    new Promise((onload, onerror) => {
      document.head.append(el("link", { rel: "stylesheet", href, onload, onerror }));
    });
  styles.set(name, loading);
  loading.catch(() => styles.delete(name));
  return loading;
}

/** @param {Sheet} sheet */
function showSheet({ title, content, start, whileShown }) {
  const id = !state.sitting.mode?.begun && state.sitting.game.id;
  const heading = el("h1", { tabindex: -1 }, title);
  const back = el("a", { class: "back", href: id ? `/games/${id}` : boxAddress }, t("nav.back"));
  byId("sheet").replaceChildren(el("div", {}, back, heading, ...content));
  leave = whileShown?.();
  document.body.dataset.screen = "sheet";
  document.title = `${title} · ${t("title")}`;
  scrollTo(0, 0);
  heading.focus({ preventScroll: true });
  start?.scrollIntoView();
  if (history.state) scrollTo(0, history.state.scrollY);
}
