/**
 * Release 0.2.0 stored the games of all exported sites on a host together. Each site inherits
 * those that it finds on its first visit, and leaves them in place for the others.
 */

import { boot } from "../../kit/boot.js";
import { readStored, removeStored, writeStored } from "../../kit/storage/local-storage.js";
import { namesStored } from "../../kit/storage/names-stored.js";
import { forgetShared, SITE_PATH } from "../../kit/storage/remembered.js";

/** What comes before a game's id in its key. On a server's page, the two are the same. */
export const OWN = `shutbox${SITE_PATH} game `;
const SHARED = "shutbox game ";

const NOTE = `shutbox${SITE_PATH} inherited`;

/** When this site inherited, and the games that it reads in place for lack of room to copy them.
 * @typedef {{at: number, ids: string[]}} Note */

/** The note, for as long as the storage won't take it. @type {Note | null} */
let unsaved = null;

/** @returns {Note} */
const note = () => unsaved ?? readStored(NOTE) ?? { at: 0, ids: [] };

/** Gives whether it is stored. @param {Note} changed */
function keepNote(changed) {
  unsaved = writeStored(NOTE, changed) ? null : changed;
  return !unsaved;
}

/** Copies all or none, since part of the way the copies would only have filled the storage. */
function inheritGames() {
  if (readStored(NOTE)) return;
  const [at, ids] = [Date.now(), namesStored(SHARED).filter((id) => !readStored(OWN + id))];
  if (!keepNote({ at, ids })) return;
  if (ids.every((id) => writeStored(OWN + id, readStored(SHARED + id)))) keepNote({ at, ids: [] });
  else for (const id of ids) removeStored(OWN + id);
}

if (boot.onePage && !boot.embedded) inheritGames();

export const inheritedIds = () => note().ids;

/** @param {string} id */
export const readInherited = (id) => (note().ids.includes(id) ? readStored(SHARED + id) : null);

/** Stops reading some inherited games. Gives false if that can't be stored, so that they would be
 * back at the next visit. @param {string[]} dropped */
export function disinherit(dropped) {
  const { at, ids } = note();
  const left = ids.filter((id) => !dropped.includes(id));
  if (left.length < ids.length || unsaved) keepNote({ at, ids: left });
  return !unsaved || !leftovers().length;
}

/** The ids of inherited games that this site has dropped, and that stay only for the others. */
export function leftovers() {
  const { at, ids } = note();
  return namesStored(SHARED).filter(
    (id) => !ids.includes(id) && !readStored(OWN + id) && readStored(SHARED + id)?.at <= at,
  );
}

/** Done only at the player's word, since no site can know whether another still wants them. */
export function dropLeftovers() {
  for (const id of leftovers()) removeStored(SHARED + id);
  keepNote(note());
  forgetShared();
}
