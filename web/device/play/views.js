/** The Game and its record, as the API sends them. */

import { commitment } from "../engine/dice.js";
import { targets, total } from "../engine/position.js";
import { legalCounts, legalMoves } from "../engine/referee.js";
import { written } from "../engine/rules.js";
import { tilesOf } from "../engine/tiles.js";
import { adviser } from "../odds/computers.js";
import { SMALL_BOX } from "../odds/solver.js";
import { onlyGoesForward, overForGood } from "./game.js";
import { playedBy } from "./table.js";

/** What a record takes from the Game, with its format's own settings. */
const RECORDED =
  "id format level day rounds limit real_dice rules commitment seed seats events result";

/** @param {Device.Game} game @param {number} after @returns {Api.GameView} */
export function gameView(game, after) {
  const { id, seed, seq, setup, rematch } = game.saved;
  const { position, seats, checkpoint } = game.table;
  const { name, ...own } = setup.format;
  const waiting = seats.some((seat) => seat.open);
  return {
    id,
    format: name,
    level: setup.level,
    day: null,
    challenge: null,
    ranked: false,
    par: null,
    rounds: null,
    limit: null,
    ...own,
    real_dice: setup.real_dice,
    online: waiting,
    no_hurry: Boolean(setup.no_hurry),
    lesson: setup.lesson,
    on_device: true,
    hosting: true,
    idle_in: null,
    may_undo: Boolean(checkpoint) && !onlyGoesForward(game) && !overForGood(game),
    rematch,
    reviewable: position.format.hasReview && position.rules.tiles <= SMALL_BOX,
    rules: written(position.rules),
    seq,
    status: waiting ? "waiting" : position.turn ? "playing" : "finished",
    commitment: commitment(seed),
    seed: position.result && seed,
    seats: seats.map((_, number) => seatView(game, number)),
    turn: waiting ? null : turnView(game.table),
    events: game.steps.slice(after),
    event_count: game.steps.length,
    result: position.result,
  };
}

/** @param {Device.Game} game @param {number} number @returns {Api.SeatView} */
function seatView({ saved, table: { seats, position } }, number) {
  const [seat, score, name] = [seats[number], position.scores[number], saved.names[number]];
  return {
    name: name ?? (seat.computer ? "Computer" : ""),
    ...seat,
    computer: playedBy(seat),
    penalties: score.penalties,
    total: total(score),
    points: null,
    bonus: null,
    chips: score.chips,
    out: score.out,
    ...position.format.seatFields(position, number),
    mine: name !== null,
  };
}

/** @param {Device.Table} table @returns {Api.TurnView | null} */
function turnView({ position, seats }) {
  const { rules, turn } = position;
  return (
    turn && {
      seat: turn.seat,
      round: turn.round,
      open: tilesOf(turn.open),
      goal: turn.direction,
      dice: turn.dice,
      moves: legalMoves(rules, turn).map(tilesOf),
      counts: legalCounts(rules, turn),
      hint: seats[turn.seat].hints ? hint(position, turn) : null,
      play_off: turn.playOff,
    }
  );
}

/** @param {Device.Position} position @param {Device.Turn} turn */
function hint(position, turn) {
  const open = targets(position.rules, turn);
  if (turn.dice) return { tiles: tilesOf(adviser(position, turn).move(open, turn.dice)) };
  const choosing = legalCounts(position.rules, turn).length > 1;
  return choosing ? { count: adviser(position, turn).count(open) } : null;
}

export const RECORD_VERSION = 2;

/** @param {Device.Game} game */
export function recordOf(game) {
  const { setup, rules_version } = game.saved;
  const shown = gameView(game, 0);
  return /** @type {Api.Record} */ ({
    version: RECORD_VERSION,
    rules_version,
    ...(setup.lesson && { lesson: true }),
    on_device: true,
    ...Object.fromEntries(
      Object.entries(shown).filter(
        ([name]) => RECORDED.split(" ").includes(name) || name in setup.format,
      ),
    ),
  });
}
