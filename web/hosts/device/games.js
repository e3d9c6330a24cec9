/**
 * The games that this device holds. Each has a key of its own in the browser's storage.
 * A game that exists only here is removed only by the player. The page itself drops nothing but
 * spares: games that the server has too, a live class's lessons, and abandoned games.
 */

import { Refusal } from "../../kit/requests/requests.js";
import { showNotice } from "../../kit/screens/notice.js";
import { readStored, removeStored, writeStored } from "../../kit/storage/local-storage.js";
import { namesStored } from "../../kit/storage/names-stored.js";
import { t } from "../../kit/text/strings.js";
import { can } from "../abilities.js";
import { disinherit, inheritedIds, OWN, readInherited } from "./inherited-games.js";

const SPARES_KEPT = 20;
const ABANDONED_AFTER = 7 * 24 * 3600_000;

/** Enough for a few more matches, in characters. */
const ROOM_TO_PLAY = 20_000;

/** What the storage would not take, which lasts until the page is closed. @type {Map<string, Held>} */
const unsaved = new Map();

/** @param {string} id @returns {Held | null} */
export function held(id) {
  const found = unsaved.get(id) ?? readStored(OWN + id) ?? readInherited(id);
  return found?.saved?.id === id && found.summary ? found : null;
}

const allIds = () => [...new Set([...unsaved.keys(), ...namesStored(OWN), ...inheritedIds()])];

/** The one that was played last comes first. */
export const allHeld = () =>
  allIds()
    .flatMap((id) => held(id) ?? [])
    .sort((one, other) => other.at - one.at);

/** Whether dropping a game would lose it. On an exported site that is so even of one that was once
 * sent up, since the site can't reach that server. A live class's lesson is not meant to last.
 * @param {Held} game */
export const isOnlyCopy = ({ sentAs, forClass }) => !forClass && (!can.keepGames || !sentAs);

/** Nobody comes back to a game that they never moved in, or to half a lesson. @param {Held} game */
const isAbandoned = ({ saved, summary, at }) =>
  !summary.over && (summary.lesson || !saved.seq) && Date.now() - at > ABANDONED_AFTER;

/** The ids of those that may be dropped, the latest first. @param {string} [except] */
const spares = (except) =>
  allHeld()
    .filter((game) => !isOnlyCopy(game) || isAbandoned(game))
    .map(({ saved }) => saved.id)
    .filter((id) => id !== except && !unsaved.has(id));

/** Stores a game, or else says that it can't and keeps it until the page is closed. @param {Held} game */
export function hold(game) {
  const { id, seq } = game.saved;
  if (game.summary.over || !seq) drop(spares(id).slice(SPARES_KEPT));
  if (store(game)) return;
  // Said as the trouble begins, and again as the game ends.
  const isNews = unsaved.get(id)?.summary.over !== game.summary.over;
  // A pupil is not told: the lesson has no way to My games.
  if (isNews && isOnlyCopy(game) && !game.summary.lesson) showNotice(t("device.unsaved"));
  unsaved.set(id, game);
}

/** Gives whether there was room, if need be at the cost of the oldest spares. @param {Held} game */
export function store(game) {
  const { id } = game.saved;
  while (!writeStored(OWN + id, game)) {
    const oldest = spares(id).slice(-1);
    if (!oldest.length) return false;
    drop(oldest);
  }
  unsaved.delete(id);
  return true;
}

/** Whether a game could not be stored, or the next may not be. */
export function isFull() {
  if ([...unsaved.values()].some(isOnlyCopy)) return true;
  const hasRoom = writeStored("shutbox room", " ".repeat(ROOM_TO_PLAY));
  removeStored("shutbox room");
  return !hasRoom && !spares().length;
}

/** @param {string} id */
export const isUnsaved = (id) => unsaved.has(id);

/** For when room has been made. */
export function storeUnsaved() {
  for (const game of unsaved.values()) store(game);
}

let askedToKeep = false;

/** Asks the browser not to clear the storage by itself. Firefox puts that to the player, so it
 * waits until there is something to lose. Plain HTTP has no `navigator.storage`. */
export function askToKeepStorage() {
  if (!askedToKeep) navigator.storage?.persist().catch(() => {});
  askedToKeep = true;
}

/** Gives false if the storage is too full to note that they are gone. @param {string[]} ids */
export function drop(ids) {
  for (const id of ids) {
    unsaved.delete(id);
    removeStored(OWN + id);
  }
  return disinherit(ids);
}

export function dropSent() {
  drop(allHeld().flatMap(({ saved, sentAs }) => (sentAs ? saved.id : [])));
}

export function dropAllHeld() {
  if (!drop(allIds())) throw new Refusal(507, { code: "too-full-to-delete" });
}
