/**
 * What the device keeps of a lesson. None of it is sent anywhere.
 *
 * A reload is the same child. Whoever opens the link afresh, or comes much later, may be the next
 * one: they get a fresh box, and the old one is set aside until they throw.
 */

import { remembered } from "../../kit/storage/remembered.js";

const BOXES_KEPT = 20;
const SAME_CHILD = 20 * 60_000;

/** @typedef {Partial<Desk> & {at?: number, aside?: boolean}} Kept */
const kept = remembered("lesson", /** @type {Kept} */ ({}));
const works = remembered("worked", /** @type {Record<string, Work>} */ ({}));
const waiting = remembered("waiting-box", { search: "", turn: 0, id: "", at: 0 });

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
let afresh = arrival?.type === "navigate";

/** @type {Desk} */
export const desk = { search: "", ids: [], turn: 0, moved: false };

/** @param {string} search @returns {Desk | null} */
function keptFor(search) {
  const { ids = [], turn = 0, moved = false, search: its } = kept.get();
  return its === search && ids.some(Boolean) ? { search, ids, turn, moved } : null;
}

/** @param {string} search @param {number} pupils */
export function openDesk(search, pupils) {
  const { at } = kept.get();
  if (at && (afresh || Date.now() - at > SAME_CHILD)) setAside();
  afresh = false;
  const fresh = { search, ids: Array(pupils).fill(""), turn: 0, moved: false };
  Object.assign(desk, (!kept.get().aside && keptFor(search)) || fresh);
}

/** @param {Partial<Desk>} [changes] */
export function keepDesk(changes) {
  kept.set({ ...Object.assign(desk, changes), at: Date.now() });
}

export const setAside = () => kept.set({ ...kept.get(), aside: true });

/** The desk that was set aside, if it has play left in it. */
export function unfinishedDesk() {
  const old = kept.get().aside && keptFor(desk.search);
  return old && !old.ids.every(isOver) ? old : null;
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

/** The boxes that were played beside this one, and itself. @param {string} id */
export function pairOf(id) {
  const { ids = [] } = kept.get();
  return ids.includes(id) ? ids : [id];
}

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
