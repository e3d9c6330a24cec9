/** Every screen has its own address. Screens other than the box load when they are asked for. */

import { Refusal, readGame } from "./api.js";
import { boot, byId, el, setText } from "./dom.js";
import { sitDown } from "./intents.js";
import { memory, remember } from "./memory.js";
import { state } from "./state.js";
import { loadStrings, t } from "./strings.js";

/** Counts journeys, so that a slow one never lands on top of a later one. */
let journey = 0;

/** @param {string} path */
export function go(path) {
  history.pushState(null, "", path);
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
  const own = ++journey;
  const current = () => own === journey;
  const [screen, ...parts] = route(location.pathname);
  try {
    if (screen === "box") await showBox(parts[0], current);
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

/** @param {string | undefined} wanted A level or a game's id. @param {() => boolean} current */
async function showBox(wanted, current) {
  if (wanted && wanted in boot.matches) {
    const level = /** @type {Level} */ (wanted);
    remember({ level, unfinished: "" });
    sitDown(boot.matches[level]);
  } else {
    const id = wanted ?? memory.unfinished;
    if (!id || id !== state.sitting.game.id) {
      const game = id ? await fetchGame(id, !wanted) : null;
      if (!current()) return;
      sitDown(game ?? boot.matches[memory.level] ?? boot.matches.medium);
    }
    if (state.sitting.game.id) history.replaceState(null, "", `/games/${id}`);
  }
  const returning = document.body.dataset.screen !== "box";
  document.body.dataset.screen = "box";
  document.title = t("title");
  if (returning) byId("main").focus();
}

/** @param {string} id @param {boolean} optional */
async function fetchGame(id, optional) {
  setText(byId("status"), t("status.loading"));
  byId("table").inert = true;
  try {
    return await readGame(id);
  } catch (error) {
    if (!optional) throw error;
    remember({ unfinished: "" });
    return null;
  } finally {
    byId("table").inert = false;
  }
}

/** @param {string} screen @param {string[]} parts @param {() => boolean} current */
async function showScreen(screen, parts, current) {
  if (screen === "lost") throw new Refusal(404, { code: "no-such-route", detail: "" });
  const slow = setTimeout(
    () => current() && showSheet({ title: t("sheet.loading"), content: [] }),
    300,
  );
  try {
    const [{ default: build }] = await Promise.all([
      import(`./screens/${screen}.js`),
      loadStrings(screen),
      sheetStyles(),
    ]);
    const sheet = await build(...parts);
    if (current()) showSheet(sheet);
  } finally {
    clearTimeout(slow);
  }
}

/** @param {unknown} error */
async function showFailure(error) {
  await sheetStyles();
  if (error instanceof Refusal) {
    showSheet({ title: t("sheet.lost"), content: [el("p", {}, error.message)] });
    return;
  }
  // A browser never asks twice for a module that failed, so only a reload will do.
  const retry = el(
    "button",
    { class: "button", onclick: () => location.reload() },
    t("button.retry"),
  );
  showSheet({ title: t("sheet.failed"), content: [el("p", {}, t("sheet.failed.why")), retry] });
  console.warn(error);
}

/** @type {Promise<unknown> | undefined} */
let styles;

function sheetStyles() {
  styles ??= new Promise((done) => {
    const href = `${new URL("../css/sheets.css", import.meta.url)}`;
    document.head.append(el("link", { rel: "stylesheet", href, onload: done, onerror: done }));
  });
  return styles;
}

/** @param {Sheet} sheet */
function showSheet({ title, content }) {
  const { id } = state.sitting.game;
  const heading = el("h1", { tabindex: -1 }, title);
  const back = el("a", { class: "back", href: id ? `/games/${id}` : "/" }, t("nav.back"));
  byId("sheet").replaceChildren(el("div", {}, back, heading, ...content));
  document.body.dataset.screen = "sheet";
  document.title = `${title} · ${t("title")}`;
  scrollTo(0, 0);
  heading.focus({ preventScroll: true });
}
