/**
 * This tablet's part in a live class. Its facts wait in the browser until the server has them, so
 * a pupil plays on without the line. Nothing here speaks to the pupil about trouble.
 */

import { sleep } from "../kit/dom.js";
import { keepLooking } from "../kit/polling.js";
import { tryOnce } from "../kit/requests/requests.js";
import { remembered } from "../kit/storage/remembered.js";
import { randomHex } from "./random-hex.js";

/** In milliseconds. The teacher sees a tablet as away after two silent minutes. */
const [BETWEEN_TRIES, STILL_HERE] = [3000, 30_000];

/** @typedef {{dice: number[], operation: string, help: number, done: boolean}} Report */
/** @typedef {{code?: string, animal?: string, over?: boolean}} Membership */

/** The class that this tablet last joined. */
export const membership = remembered("live-class", /** @type {Membership} */ ({}));

/** The last request to join. */
const asking = remembered("live-asking", { code: "", token: "" });

/** By each throw's key. One that is sent and done is forgotten. */
const reports = remembered(
  "live-reports",
  /** @type {Record<string, Report & {sent?: boolean}>} */ ({}),
);

/** Whether the tablet's box is over. */
const finished = remembered("live-finished", false);

const endings = new EventTarget();
let [sending, stateIsNews] = [Promise.resolve(), false];

/** The class that this tablet is reporting to, if any. */
function liveCode() {
  const { code, animal, over } = membership.get();
  return animal && !over ? code : undefined;
}

/** A random token for a class's cookie, which is the same if the tablet must ask again. @param {string} code */
export function tokenFor(code) {
  if (asking.get().code === code) return asking.get().token;
  const token = randomHex(32);
  asking.set({ code, token });
  return token;
}

/** @param {string} code @param {string} animal */
export function joined(code, animal) {
  if (liveCode() !== code) reports.set({});
  membership.set({ code, animal });
  asking.set({ code: "", token: "" });
}

/** @param {string} key @param {Report} fact */
export function report(key, fact) {
  if (!liveCode()) return;
  reports.set({ ...reports.get(), [key]: fact });
  send();
}

/** A throw that the pupil has walked away from must not show them as stuck. @param {string} [except] */
export function closeReports(except) {
  for (const [key, { sent: _, ...fact }] of Object.entries(reports.get()))
    if (!fact.done && key !== except) report(key, { ...fact, done: true });
}

/** @param {boolean} now Whether the tablet's box is over. */
export function reportFinished(now) {
  if (now === finished.get()) return;
  finished.set(now);
  sayStillHere();
}

/** Until the signal, the teacher sees the tablet as present. @param {AbortSignal} signal @param {(why: string) => unknown} ended */
export function stayInClass(signal, ended) {
  keepLooking(async () => sayStillHere(), STILL_HERE, signal);
  endings.addEventListener("ended", (event) => ended(/** @type {CustomEvent} */ (event).detail), {
    signal,
  });
  if (!document.hidden) sayStillHere();
}

function sayStillHere() {
  stateIsNews = true;
  send();
}

const firstUnsent = () => Object.entries(reports.get()).find(([, fact]) => !fact.sent);

/** Tries briefly to send any facts that still wait, since joining another class drops them. */
export const sendWaiting = () => Promise.race([send(), sleep(BETWEEN_TRIES)]);

/** Resolves once nothing waits. Each run follows the last, so that only one request is on its way. */
function send() {
  sending = sending.then(sendAll);
  return sending;
}

async function sendAll() {
  for (let code = liveCode(); code && (stateIsNews || firstUnsent()); code = liveCode()) {
    const [key, fact] = firstUnsent() ?? [];
    if (!key) stateIsNews = false;
    const path = `/classes/${code}/${key ? `facts/${key}` : "tablet"}`;
    const body = fact ?? { finished: finished.get() };
    const { trouble, after, refusal } = await tryOnce("PUT", path, body);
    if (trouble || refusal?.status === 429) {
      stateIsNews = true;
      await sleep(after || BETWEEN_TRIES);
    } else if (refusal && [403, 404].includes(refusal.status)) leave(code, refusal.code);
    else if (key && fact) noteSent(key, fact);
  }
}

/** Marks a fact as sent, unless it changed while it was on its way. @param {string} key @param {Report} fact */
function noteSent(key, fact) {
  const { [key]: latest, ...others } = reports.get();
  if (JSON.stringify(latest) !== JSON.stringify(fact)) return;
  reports.set(fact.done ? others : { ...others, [key]: { ...fact, sent: true } });
}

/** The class has ended, the teacher has removed this tablet, or its cookie is not kept.
 * @param {string} code @param {string} why */
function leave(code, why) {
  if (liveCode() !== code) return;
  membership.set({ code, over: true });
  reports.set({});
  endings.dispatchEvent(new CustomEvent("ended", { detail: why }));
}
