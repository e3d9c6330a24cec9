/** What is stored beside a game's play: its times, which the engine has no clock for, and a summary. */

import { engine } from "./engine.js";

/** Release 0.2.0 stored only when a game was last played. @param {Held} game */
export const timesOf = ({ at, startedAt = at, finishedAt = at, summary }) => ({
  startedAt,
  finishedAt: summary.over ? finishedAt : undefined,
});

/**
 * A game as it is after an action, or at its start.
 * @param {Device.Saved} saved @param {Api.GameView} view @param {Held} [before] @returns {Held}
 */
export function justPlayed(saved, view, before) {
  const at = Date.now();
  const { startedAt = at, finishedAt = at } = before ? timesOf(before) : {};
  const times = { at, startedAt, finishedAt: view.result ? finishedAt : undefined };
  return { ...before, saved, ...times, summary: summaryOf(view) };
}

/** @param {Api.GameView} view @returns {Held["summary"]} */
export function summaryOf({ format, level, lesson, may_undo, result, seats }) {
  const winners = result?.winners ?? [];
  const outcome = winners.length > 1 ? "draw" : winners[0] === 0 ? "win" : "loss";
  const [over, { points }] = [Boolean(result), seats[0]];
  return { format, level, lesson, may_undo, over, outcome, points };
}

/** ISO 8601, in UTC and whole seconds. @param {number} milliseconds */
export const moment = (milliseconds) => `${new Date(milliseconds).toISOString().slice(0, -5)}Z`;

/** @param {Held} game */
export async function datedRecord(game) {
  const { startedAt, finishedAt } = timesOf(game);
  return {
    ...(await engine("record", game.saved)),
    // The device's clock may have been put back during the game.
    started_at: moment(Math.min(startedAt, finishedAt ?? startedAt)),
    finished_at: finishedAt === undefined ? null : moment(finishedAt),
  };
}
