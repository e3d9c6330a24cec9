/** The three computer players. Each sees only the position and the throw it has made. */

import { sum } from "../../kit/numbers.js";
import { counts, moves } from "../engine/box.js";
import { numbers, numbersInSight } from "../engine/rack.js";
import { FACES } from "../engine/rules.js";
import { sorted } from "../engine/tiles.js";
import { bestPlay } from "./best-play.js";
import { beating, FASTEST, LOWEST } from "./goals.js";
import { longPlayer } from "./long-game.js";

/** @param {Device.Rules} rules @returns {Device.Player} */
const easy = (rules) => ({
  count: (open) => Math.max(...counts(rules, open)),
  move(open, dice) {
    const legal = moves(rules, open, dice);
    const showing = legal.find((move) => `${numbers(rules, move)}` === `${sorted(dice)}`);
    return (dice.length === 2 && showing) || legal[0];
  },
});

/** @param {Device.Rules} rules @returns {Device.Player} */
export const medium = (rules) => ({
  count: (open) =>
    (sum(numbersInSight(rules, open)) <= FACES ? Math.min : Math.max)(...counts(rules, open)),
  move: (open, dice) => moves(rules, open, dice)[0],
});

/** @param {Level} level @param {Device.Position} position @param {Device.Turn} turn */
export function playerFor(level, position, turn) {
  if (level !== "hard") return { easy, medium }[level](position.rules);
  const toBeat = position.format.toBeat(position, turn);
  return toBeat === null ? adviser(position, turn) : bestPlay(position.rules, beating(toBeat));
}

/** @param {Device.Position} position @param {Device.Turn} turn @returns {Device.Player} */
export const adviser = (position, turn) =>
  ({
    "lowest-penalty": () => bestPlay(position.rules, [LOWEST]),
    "fewest-throws": () => bestPlay(position.rules, [FASTEST]),
    "turn-every-tile": () => longPlayer(position.rules, turn.doubled),
  })[position.format.objective(position)]();
