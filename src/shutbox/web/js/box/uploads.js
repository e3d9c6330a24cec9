/** Sends the games that were finished on this device up to the server, each once. */

import { boot, sleep } from "../kit/dom.js";
import { ifGone, Refusal, request, tryOnce } from "../kit/requests.js";
import { engine } from "./device-engine.js";
import { allHeld, held, hold } from "./device-games.js";
import { toSendUp } from "./host.js";

/** In milliseconds: between tries, for a long record on a slow line, and for second thoughts. */
const [PAUSE, PATIENCE, TIME_TO_UNDO] = [4000, 120_000, 10 * 60_000];

const waiting = () =>
  allHeld().filter(({ summary, sentAs, refused }) => summary.over && !sentAs && !refused);

/** The end of a game with real dice may be a slip, which sending it up would make final. @param {Held} game */
const isSettled = ({ summary, at }) => !summary.may_undo || Date.now() - at > TIME_TO_UNDO;

let sending = false;

/** Goes on until none is left, without a word: the player may be in another game. */
export async function keepSendingUp() {
  if (boot.site) return;
  toSendUp.set(true);
  if (sending) return;
  sending = true;
  for (let games = waiting(); games.length; games = waiting()) {
    const wait =
      navigator.onLine && !document.hidden ? await sendUp(games.filter(isSettled)) : PAUSE;
    await sleep(wait || PAUSE);
  }
  sending = false;
  toSendUp.set(false);
}

/** For a list of games, which should have them all. It gives up at the first trouble. */
export const sendAllUp = () => sendUp(waiting());

/** A game's id on the server, once it is there. @param {string} id @returns {Promise<string>} */
export async function idOnServer(id) {
  const game = held(id);
  if (!game?.summary.over) throw new Refusal(404, { code: game ? "not-over" : "another-device" });
  if (game.refused) throw new Refusal(422, { code: "not-taken" });
  if (game.sentAs) return game.sentAs;
  await request("GET", "/health");
  await sleep(await sendUp([game]));
  return idOnServer(id);
}

/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/**
 * One tab at a time, or two might each be given an identity, and a copy with it.
 * @param {Held[]} games @returns {Promise<number>} How long to wait before trying again, or 0.
 */
function sendUp(games) {
  const work = () => sendInTurn(games).catch(() => PAUSE);
  const sent = turn.then(() => navigator.locks?.request("shutbox uploads", work) ?? work());
  turn = sent;
  return sent;
}

/** The oldest goes first, so that the server has them in order. @param {Held[]} games */
async function sendInTurn(games) {
  if (!games.length) return 0;
  if (!(await tryOnce("POST", "/me")).body) return PAUSE;
  for (const { id } of games.toReversed().map(({ saved }) => saved)) {
    const game = held(id);
    if (!game?.summary.over || game.sentAs || game.refused) continue;
    const record = await engine("record", game.saved).catch(ifGone);
    if (!record) {
      hold({ ...game, refused: "damaged-game" });
      continue;
    }
    const { trouble, after, refusal, body } = await tryOnce(
      "POST",
      `/records?after=${record.events.length}`,
      record,
      {},
      PATIENCE,
    );
    if (trouble) return after || PAUSE;
    // Anything but a fault in the record itself may pass.
    if (refusal && ![413, 422].includes(refusal.status)) return PATIENCE;
    const latest = held(id);
    if (latest?.summary.over) hold({ ...latest, sentAs: body?.id, refused: refusal?.code });
  }
  return 0;
}
