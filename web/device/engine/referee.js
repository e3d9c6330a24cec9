/** A game is a function from a list of events to a position. */

import { sum } from "../../kit/numbers.js";
import { counts, moves, penalty, required } from "./box.js";
import { isDouble } from "./dice.js";
import { targets, withScores } from "./position.js";
import { inFrontOf } from "./rack.js";
import { Refused, refuseIf } from "./refusals.js";
import { FACES } from "./rules.js";
import { maskOf } from "./tiles.js";

export const RULES_VERSION = 1;

/**
 * The position after a legal event, the turn as the event left it, and how that ended.
 * @param {Device.Position} position @param {Device.Play} event
 * @returns {[Device.Position, Device.Turn, Api.EndingReport?]}
 */
export function apply(position, event) {
  const { rules, format } = position;
  const before = turnInPlay(position);
  refuseIf(event.seat !== before.seat, "out-of-turn");
  let [turn, reason] =
    event.type === "roll"
      ? roll(rules, before, event.dice)
      : { shut, leave }[event.type](position, before, event.tiles);
  if (reason === "no-move" && !format.endsAtAMiss(position))
    [turn, reason] = [{ ...turn, dice: null }, null];
  if (!reason) return [turn.dice ? { ...position, turn } : format.afterThrow(position, turn), turn];

  const left = format.hasPenalties ? penalty(rules, turn.open) : null;
  const scored = withScores(
    position,
    ({ penalties, turns }, seat) =>
      seat === turn.seat && { penalties: penalties.concat(left ?? []), turns: turns + 1 },
  );
  const after = format.afterTurn(scored, turn);
  return [after, turn, { reason, penalty: left, ...format.endingFields(after, turn.seat) }];
}

/** @param {Device.Position} position */
export function turnInPlay({ turn }) {
  if (!turn) throw new Refused("game-over");
  return turn;
}

/** @param {Device.Rules} rules @param {Device.Turn} turn */
export const legalCounts = (rules, turn) => (turn.dice ? [] : counts(rules, targets(rules, turn)));

/** @param {Device.Rules} rules @param {Device.Turn} turn */
export const legalMoves = (rules, turn) =>
  turn.dice ? moves(rules, targets(rules, turn), turn.dice) : [];

/** @param {Device.Rules} rules @param {Device.Turn} turn @param {number} count */
export function checkCount(rules, turn, count) {
  refuseIf(turn.dice, "must-shut");
  refuseIf(!legalCounts(rules, turn).includes(count), "wrong-count");
}

/** @param {Device.Dice} dice */
export function checkFaces(dice) {
  for (const die of dice) refuseIf(die < 1 || die > FACES, "no-such-face");
}

/** @param {Device.Rules} rules @param {number[]} tiles @param {Device.Mask} among */
export function checkedMask(rules, tiles, among) {
  for (const tile of tiles) {
    refuseIf(tile < 1 || tile > rules.tiles * rules.rows, "no-such-tile");
    refuseIf(tiles.indexOf(tile) < tiles.lastIndexOf(tile), "repeated-tile");
  }
  refuseIf(maskOf(tiles) & ~among, "tile-turned");
  return maskOf(tiles);
}

/** @param {Device.Rules} rules @param {Device.Mask} open */
export const checkReachable = (rules, open) =>
  refuseIf(open & inFrontOf(rules, rules.fresh & ~open), "tile-hidden");

/** @type {(rules: Device.Rules, turn: Device.Turn, dice: Device.Dice) => Device.Progress} */
function roll(rules, turn, dice) {
  checkCount(rules, turn, dice.length);
  checkFaces(dice);
  const after = { ...turn, dice, throws: turn.throws + 1, doubled: turn.doubled || isDouble(dice) };
  if (legalMoves(rules, after).length) return [after, null];
  return [after, sum(dice) === rules.bust ? "bust" : "no-move"];
}

/** @type {(position: Device.Position, turn: Device.Turn, tiles: number[]) => Device.Progress} */
function shut({ rules }, turn, tiles) {
  refuseIf(!turn.dice, "must-roll");
  const move = checkedMask(rules, tiles, targets(rules, turn));
  checkReachable(rules, turn.open & ~move);
  refuseIf(!legalMoves(rules, turn).includes(move), "wrong-tiles");
  const after = { ...turn, open: turn.open ^ move, dice: null };
  if (targets(rules, after)) return [after, null];
  return [after, turn.direction === "shut" ? "shut" : "reopened"];
}

/** @type {(position: Device.Position, turn: Device.Turn, tiles: number[]) => Device.Progress} */
function leave({ rules, format }, turn, tiles) {
  refuseIf(!format.mayLeave, "no-leaving");
  const left = checkedMask(rules, tiles, targets(rules, turn));
  refuseIf(left !== turn.open && left & required(rules, turn.open), "first-left-open");
  checkReachable(rules, left);
  return [{ ...turn, open: left, dice: null }, left ? "left" : "shut"];
}
