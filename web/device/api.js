/** The device's engine, which answers as the API does. Python is the authority. */

import { formatNamed } from "./engine/formats.js";
import { asProblem, refuseIf } from "./engine/refusals.js";
import { adviceOn } from "./odds/advice.js";
import { adviser } from "./odds/computers.js";
import { acted, deal } from "./play/dealer.js";
import { checkedFresh, newGame, opened, save } from "./play/game.js";
import { restored } from "./play/restore.js";
import { checkRematch } from "./play/seats.js";
import { matchFor, needsOdds, tableFor } from "./play/setup.js";
import { gameView, recordOf } from "./play/views.js";

/** As a server would get it, which is without any field that is undefined. @type {<T>(request: T) => T} */
const asSent = (request) => JSON.parse(JSON.stringify(request ?? null));

/** @param {Device.Question} question */
export const advice = (question) => adviceOn(asSent(question));

/** What is wrong with a table, or how it would begin. @param {Device.NewGame} settings @returns {Api.TrialView} */
export function trial(settings) {
  try {
    const game = gameView(newGame(tableFor(asSent(settings)), { id: "", seed: "" }), 0);
    return { problem: null, game: { ...game, commitment: "", hosting: false, on_device: false } };
  } catch (error) {
    return { problem: asProblem(error), game: null };
  }
}

/** The engine knows no variant by name, so a match on one is given its `box`.
 * @param {Device.NewGame} settings @param {Device.Fresh} fresh @param {Rules} [box] */
export function begin(settings, fresh, box) {
  const body = asSent(settings);
  const laid = formatNamed(body?.format).forTables ? tableFor(body) : matchFor(body, box);
  for (const seat of laid.setup.seats) refuseIf(seat.open, "bad-input");
  return save(deal(laid, checkedFresh(fresh)));
}

/** @param {Device.Saved} saved @param {Device.Action} action @param {Device.Fresh} [fresh] for a rematch */
export function act(saved, action, fresh) {
  const game = acted(opened(saved), asSent(action));
  // After a rematch only an undo is taken, and that gives the rematch up.
  const rematch = action.type === "rematch" ? checkedFresh(fresh).id : null;
  return save({ ...game, saved: { ...game.saved, rematch } });
}

/** The same table, as it stands now, with new dice. @param {Device.Saved} saved @param {Device.Fresh} fresh */
export function rematchOf(saved, fresh) {
  const { position, seats } = opened(saved).table;
  checkRematch(position);
  return save(deal({ ...saved, setup: { ...saved.setup, seats } }, checkedFresh(fresh)));
}

/** @param {Device.Saved} saved */
export const view = (saved, after = 0) => gameView(opened(saved), after);

/** @param {Device.Saved} saved */
export const record = (saved) => recordOf(opened(saved));

/** A saved game again. @param {Api.Record} record @param {Device.Unrecorded} unrecorded */
export const restore = (record, unrecorded) => restored(record, unrecorded);

/** Solves what the game's computers and hints will need. @param {Device.Saved} saved */
export function prepare(saved) {
  const { position, seats } = opened(saved).table;
  if (position.turn && seats.some(needsOdds)) adviser(position, position.turn);
}
