/**
 * Sends the games that were finished on this device up to the server. The server knows a repeat,
 * so no upload waits for another: a screen that needs a game there sends it itself.
 */

import { sleep } from "../../kit/dom.js";
import { identify } from "../../kit/requests/creation.js";
import { ifGone, Refusal, request, tryOnce } from "../../kit/requests/requests.js";
import { can } from "../abilities.js";
import { toSendUp } from "../host.js";
import { allHeld, held, hold } from "./games.js";
import { datedRecord, timesOf } from "./held-game.js";

/** In milliseconds: between tries, after a refusal that will last a while, and for second thoughts. */
const [PAUSE, LONG_PAUSE, TIME_TO_UNDO] = [4000, 120_000, 10 * 60_000];

/** How long a record may take on a slow line, in milliseconds. @param {Api.Record} record */
const patienceFor = ({ events }) => Math.min(15_000 + 15 * events.length, 120_000);

/** Why an upload failed: a trouble that should soon pass, or a refusal.
 * @typedef {{after?: number, refusal?: Refusal}} Setback */

/** @param {Held} game */
const isWaiting = ({ summary, sentAs, refused, forClass }) =>
  summary.over && !sentAs && !refused && !forClass;

/** The end of a game with real dice may be a slip, which sending it up would make final. @param {Held} game */
const isSettled = ({ summary, at }) => !summary.may_undo || Date.now() - at > TIME_TO_UNDO;

const waiting = () => allHeld().filter(isWaiting);

const landings = new EventTarget();

/** Listens for a game reaching the server, from this tab or perhaps from another.
 * @param {() => unknown} listener @param {AbortSignal} signal */
export function onUpload(listener, signal) {
  landings.addEventListener("landed", listener, { signal });
  addEventListener("storage", listener, { signal });
}

let sending = false;

/** If so, no game can go up until the page is reloaded. */
let cookiesBlocked = false;

/** Sends finished games until none is left. It shows no notice, as the player may be in another game. */
export async function keepSendingUp() {
  if (!can.keepGames) return;
  toSendUp.set(true);
  if (sending) return;
  sending = true;
  for (let games = waiting(); games.length && !cookiesBlocked; games = waiting()) {
    const mayTry = navigator.onLine && !document.hidden;
    const setback = mayTry ? await sendUp(games.filter(isSettled)) : null;
    await sleep(setback?.refusal ? LONG_PAUSE : setback?.after || PAUSE);
  }
  sending = false;
  toSendUp.set(cookiesBlocked);
}

/** Sends every finished game now, even one that could still be undone. It stops at the first setback. */
export const sendAllUp = () => sendUp(waiting());

/** A game's id on the server, once it is there. @param {string} id @returns {Promise<string>} */
export async function idOnServer(id) {
  const game = held(id);
  if (!game?.summary.over) throw new Refusal(404, { code: game ? "not-over" : "another-device" });
  if (game.refused || game.forClass) throw new Refusal(422, { code: "not-taken" });
  if (game.sentAs) return game.sentAs;
  await request("GET", "/health");
  const setback = await sendUp([game], hasIdentity);
  if (setback?.refusal) throw setback.refusal;
  if (setback) await sleep(setback.after || PAUSE);
  return idOnServer(id);
}

/** The oldest goes first. @param {Held[]} games @returns {Promise<Setback | null>} */
async function sendUp(games, beKnown = getIdentity) {
  if (!games.length) return null;
  let setback = await beKnown();
  for (const { saved } of [...games].reverse()) setback ??= await send(saved.id).catch(() => ({}));
  return setback;
}

/** @param {Awaited<ReturnType<typeof tryOnce>>} outcome @returns {Setback | null} */
function setbackIn({ trouble, after, refusal }) {
  if (trouble) return { after };
  return refusal ? { refusal } : null;
}

/** @type {Promise<Setback | null> | null} */
let identifying = null;

/** Only one tab asks at a time, or two might each be given an identity and one of them be lost. */
function getIdentity() {
  const ask = async () => navigator.locks?.request("shutbox identity", enter) ?? enter();
  // A browser that blocks cookies refuses locks too.
  identifying ??= ask()
    .catch(enter)
    .finally(() => {
      identifying = null;
    });
  return identifying;
}

/** Looks first, so that a screen doesn't wait for the lock unless it must. */
const hasIdentity = async () => ((await tryOnce("GET", "/me")).body ? null : getIdentity());

/** Gets an identity and checks that its cookie is kept. Otherwise an uploaded game would be nobody's. */
async function enter() {
  /** @type {Setback | null} */
  let setback = null;
  try {
    const known = await identify(async (...call) => {
      const outcome = await tryOnce(...call);
      setback = setbackIn(outcome);
      if (outcome.refusal) throw outcome.refusal;
      return outcome.body;
    });
    return known ? null : setback;
  } catch (error) {
    cookiesBlocked = error instanceof Refusal && error.code === "no-cookies";
    if (!cookiesBlocked) return setback;
    return { refusal: new Refusal(403, { code: "upload-needs-cookie" }, "cookies") };
  }
}

/** @param {string} id @returns {Promise<Setback | null>} */
async function send(id) {
  const game = held(id);
  if (!game || !isWaiting(game)) return null;
  const record = await datedRecord(game).catch(ifGone);
  if (!record) return settle(game, { refused: "damaged-game" });
  const path = `/records?after=${record.events.length}`;
  const outcome = await tryOnce("POST", path, record, {}, patienceFor(record));
  const { refusal, body } = outcome;
  // Anything but a fault in the record itself may pass.
  if (refusal && [413, 422].includes(refusal.status))
    return settle(game, { refused: refusal.code });
  return setbackIn(outcome) ?? settle(game, { sentAs: body.id });
}

/** Notes the server's answer, unless the end that it was given has been undone meanwhile.
 * @param {Held} sent @param {Pick<Held, "sentAs" | "refused">} answer */
function settle(sent, answer) {
  const latest = held(sent.saved.id);
  if (latest && isWaiting(latest) && timesOf(latest).finishedAt === timesOf(sent).finishedAt) {
    hold({ ...latest, ...answer });
    landings.dispatchEvent(new Event("landed"));
  }
  return null;
}
