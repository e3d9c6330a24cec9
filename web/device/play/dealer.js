/** Throws the dice, carries out an action, and plays the computers' turns that follow it. */

import { thrown } from "../engine/dice.js";
import { targets } from "../engine/position.js";
import { checkCount, legalCounts, turnInPlay } from "../engine/referee.js";
import { Refused, refuseIf } from "../engine/refusals.js";
import { isNumbers } from "../engine/rules.js";
import { isFlag, isNumber, nullable, objectOf, oneOf } from "../engine/shapes.js";
import { sorted, tilesOf } from "../engine/tiles.js";
import { playerFor } from "../odds/computers.js";
import { newGame, overForGood } from "./game.js";
import { actingSeat } from "./seats.js";
import { playedBy, tableAfter } from "./table.js";

const ACTIONS = [
  objectOf({
    type: oneOf(["roll"]),
    count: nullable(isNumber),
    dice: nullable(isNumbers),
    unless_final: isFlag,
  }),
  objectOf({ type: oneOf(["shut", "leave"]), tiles: isNumbers, unless_final: isFlag }),
  objectOf({ type: oneOf(["hand-over", "take-back"]), seat: nullable(isNumber) }),
  objectOf({ type: oneOf(["undo", "rematch"]) }),
];

/** A new game, after any computers that play first. @type {typeof newGame} */
export function deal(laid, fresh) {
  const game = newGame(laid, fresh);
  return playedOn(game, computerEvent(fresh.seed, game.table), 0);
}

/** The game once it is a person's turn again, or over. @param {Device.Game} game @param {Device.Action} action */
export function acted(game, action) {
  refuseIf(!ACTIONS.some((isAction) => isAction(action)), "bad-input");
  const played = playedOn(game, personsEvent(game, action), game.saved.seq + 1);
  refuseIf(action.unless_final && overForGood(played), "final-entry");
  return played;
}

/** @param {Device.Game} game @param {Device.Action} action @returns {Device.Event} */
function personsEvent(game, action) {
  const seat = actingSeat(game, action);
  const { position, realDice } = game.table;
  const { type, count, dice, tiles = [] } = action;
  refuseIf(!realDice && (type === "leave" || dice), "real-dice-only");
  if (type === "shut" || type === "leave") return { type, seat, tiles: sorted(tiles) };
  if (type !== "roll") return { type, seat };
  if (realDice) {
    if (!dice || (count ?? dice.length) !== dice.length) throw new Refused("faces-needed");
    return { type, seat, dice };
  }
  const turn = turnInPlay(position);
  const wanted = count ?? legalCounts(position.rules, turn)[0];
  checkCount(position.rules, turn, wanted);
  return seededThrow(game.saved.seed, position, wanted);
}

/** @param {string} seed @param {Device.Position} position @param {number} count @returns {Device.Play} */
export function seededThrow(seed, position, count) {
  const { seat, throws } = turnInPlay(position);
  return {
    type: "roll",
    seat,
    dice: thrown(seed, [seat, position.scores[seat].turns, throws], count),
  };
}

/** @param {string} seed @param {Device.Table} table @returns {Device.Play | null} */
function computerEvent(seed, { position, seats }) {
  const { rules, turn } = position;
  const level = turn && playedBy(seats[turn.seat]);
  if (!level) return null;
  const player = playerFor(level, position, turn);
  const open = targets(rules, turn);
  if (!turn.dice) return seededThrow(seed, position, player.count(open));
  return { type: "shut", seat: turn.seat, tiles: tilesOf(player.move(open, turn.dice)) };
}

/** @param {Device.Game} game @param {Device.Event | null} event @param {number} seq @returns {Device.Game} */
function playedOn(game, event, seq) {
  let { table } = game;
  const [events, steps] = [[...game.saved.events], [...game.steps]];
  while (event) {
    const [after, step] = tableAfter(table, event, steps.length);
    events.push(event);
    steps.push(step);
    table = after;
    event = computerEvent(game.saved.seed, table);
  }
  return { saved: { ...game.saved, seq, events }, table, steps };
}
