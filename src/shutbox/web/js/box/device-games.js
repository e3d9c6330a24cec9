/** The games that this device holds. Each has a key of its own in the browser's storage. */

import { boot } from "../kit/dom.js";
import { showNotice } from "../kit/notice.js";
import { t } from "../kit/strings.js";

const PREFIX = "shutbox game ";

/** Of games that the server has too, lessons left unfinished, and finished games with no server. */
const SPARES_KEPT = boot.site ? 200 : 20;

/** What the storage would not take, which lasts until the page is closed. @type {Map<string, Held>} */
const unsaved = new Map();

/** @param {string} id @returns {Held | null} */
export function held(id) {
  try {
    const found = unsaved.get(id) ?? JSON.parse(localStorage.getItem(PREFIX + id) ?? "null");
    return found?.saved?.id === id && found.summary ? found : null;
  } catch {
    return null;
  }
}

/** The one that was played last comes first. */
export function allHeld() {
  const ids = new Set([...unsaved.keys(), ...storedIds()]);
  return [...ids].flatMap((id) => held(id) ?? []).sort((one, other) => other.at - one.at);
}

/** Only a spare game is ever dropped for another. @param {Held} game */
export function hold(game) {
  const { id } = game.saved;
  if (game.summary.over || !game.saved.seq) spares(id).slice(SPARES_KEPT).forEach(drop);
  while (!store(game)) {
    const oldest = spares(id).at(-1);
    if (!oldest) return keepUntilClosed(game);
    drop(oldest);
  }
  unsaved.delete(id);
}

/** @param {Held} game */
function keepUntilClosed(game) {
  if (!unsaved.has(game.saved.id)) showNotice(t("device.unsaved"));
  unsaved.set(game.saved.id, game);
}

export function dropSent() {
  for (const { saved, sentAs } of allHeld()) if (sentAs) drop(saved.id);
}

export function dropAllHeld() {
  for (const id of [...unsaved.keys(), ...storedIds()]) drop(id);
}

/** @param {Held} game */
function store(game) {
  try {
    localStorage.setItem(PREFIX + game.saved.id, JSON.stringify(game));
    return true;
  } catch {
    return false;
  }
}

function storedIds() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** The ids of those that may be dropped, the latest first. @param {string} except */
const spares = (except) =>
  allHeld()
    .filter(({ summary, sentAs }) => sentAs || (summary.over ? boot.site : summary.lesson))
    .map(({ saved }) => saved.id)
    .filter((id) => id !== except && !unsaved.has(id));

/** @param {string} id */
function drop(id) {
  unsaved.delete(id);
  try {
    localStorage.removeItem(PREFIX + id);
  } catch {}
}
