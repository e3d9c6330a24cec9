/**
 * What the device keeps of a lesson. Only a live class is told any of it.
 *
 * A reload is the same child. Whoever opens the link afresh, or comes much later, may be the next
 * one: they get a fresh box, and the old one is set aside until they throw. Another link's
 * unfinished box is shelved, for when that link is opened again.
 */

import { note, notes } from "../../kit/screens/address.js";
import { remembered } from "../../kit/storage/remembered.js";

const BOXES_KEPT = 20;
const LINKS_KEPT = 6;
const SAME_CHILD = 20 * 60_000;

/** @typedef {Partial<Desk> & {at?: number, aside?: boolean}} Kept */
const kept = remembered("lesson", /** @type {Kept} */ ({}));
const shelf = remembered("shelved-lessons", /** @type {Kept[]} */ ([]));
const works = remembered("worked", /** @type {Record<string, Work>} */ ({}));
const waiting = remembered("waiting-box", { search: "", turn: 0, id: "", at: 0 });

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
let afresh = arrival?.type === "navigate";

/** @param {string} search @param {number} pupils @returns {Desk} */
const freshDesk = (search, pupils) => ({
  search,
  ids: Array(pupils).fill(""),
  turn: 0,
  moved: false,
  earlier: [],
});

export const desk = freshDesk("", 0);

/** @param {Kept} stored @returns {Desk} */
const deskOf = ({ search = "", ids = [], turn = 0, moved = false, earlier = [] }) => ({
  search,
  ids,
  turn,
  moved,
  earlier,
});

/** The boxes of whoever is at a desk, oldest first, with a pair's side by side. @param {Desk} at */
export const boxesAt = ({ earlier, ids }) => [...earlier, ids].filter((each) => each.some(Boolean));

/** @param {Kept} stored */
const isUnfinished = ({ ids = [] }) => ids.some(Boolean) && !ids.every(isOver);

/** @param {Kept} stored */
const isStale = ({ at }) => Date.now() - (at ?? Infinity) > SAME_CHILD;

/** Where there is only one page, a link can be opened anew without loading it. */
export function noticeArrival() {
  afresh ||= Boolean(notes().opened);
  note({ opened: false });
}

/** @param {string} search @param {number} pupils */
export function openDesk(search, pupils) {
  if (kept.get().at && (afresh || isStale(kept.get()))) setAside();
  afresh = false;
  const old = kept.get();
  const same = !old.aside && old.search === search && boxesAt(deskOf(old)).length;
  Object.assign(desk, same ? deskOf(old) : freshDesk(search, pupils));
}

/** @param {Partial<Desk>} [changes] */
export function keepDesk(changes) {
  const old = kept.get();
  kept.set({ ...Object.assign(desk, changes), at: Date.now() });
  if (old.search === desk.search) return;
  const others = [{ ...old, earlier: [] }, ...shelf.get()];
  const worthKeeping = others.filter((each) => each.search !== desk.search && isUnfinished(each));
  shelf.set(worthKeeping.slice(0, LINKS_KEPT));
}

/** The next child never sees the earlier boxes, even by going back to this one. */
export const setAside = () => kept.set({ ...kept.get(), earlier: [], aside: true });

/** Gives fresh boxes to the same pupil or pair. */
export function playAgain() {
  const earlier = boxesAt(desk).slice(1 - BOXES_KEPT / desk.ids.length);
  keepDesk({ ...freshDesk(desk.search, desk.ids.length), earlier });
}

/** This link's desk that was set aside or shelved, if it has play left in it. */
export function unfinishedDesk() {
  const latest = kept.get();
  const old = [...(latest.aside ? [latest] : []), ...shelf.get()].find(
    (each) => each.search === desk.search && isUnfinished(each),
  );
  return old ? deskOf(old) : null;
}

/** @param {number} turn @param {string} id */
const withBox = (turn, id) => desk.ids.map((each, at) => (at === turn ? id : each));

/** Gives the pupil in play a fresh box, while theirs waits for the server. A partner's stays. */
export function leaveWaiting() {
  const { search, turn, ids } = desk;
  if (ids[turn]) waiting.set({ search, turn, id: ids[turn], at: Date.now() });
  keepDesk({ ids: withBox(turn, ""), moved: false });
}

/** The desk with that box put back, for as long as it may be the same child's. */
export function waitingDesk() {
  const { search, turn, id, at } = waiting.get();
  const theirs = search === desk.search && turn === desk.turn && Date.now() - at < SAME_CHILD;
  return theirs && !isOver(id) ? { ids: withBox(turn, id) } : null;
}

/** A box, with its partner and the same pupils' other boxes. @param {string} id */
export function boxesWith(id) {
  const stored = kept.get();
  const boxes = boxesAt(deskOf(isStale(stored) ? { ids: stored.ids } : stored));
  return boxes.flat().includes(id) ? boxes : [[id]];
}

/** The link by which a box came, even on a page that was loaded without it. @param {string} id */
export const linkOf = (id) =>
  [desk, deskOf(kept.get())].find(({ ids, earlier }) => [ids, ...earlier].flat().includes(id))
    ?.search;

/** @param {string} id */
export const isOver = (id) => Boolean(works.get()[id]?.over);

/** A box from another device is over once its host says so. @param {Game} game @returns {Work} */
export const workOn = ({ id, result }) =>
  works.get()[id] ?? { over: Boolean(result), attempts: {} };

/** @param {string} id @param {Partial<Work>} changes */
export function noteWork(id, changes) {
  const { [id]: work = { over: false, attempts: {} }, ...others } = works.get();
  const latest = Object.entries(others).slice(1 - BOXES_KEPT);
  works.set({ ...Object.fromEntries(latest), [id]: { ...work, ...changes } });
  if (desk.ids.includes(id)) keepDesk();
}
