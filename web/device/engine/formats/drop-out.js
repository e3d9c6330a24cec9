import { oneTo, sum } from "../../../kit/numbers.js";
import { HIGHEST_LIMIT, MOST_ROUNDS, USUAL, whoIsOut } from "../format.js";
import { lowest, stillIn, total, withFreshBox, withResult, withScores } from "../position.js";
import { requireNumber } from "../refusals.js";
import { rulesOf } from "../rules.js";
import { isNumber, nullable } from "../shapes.js";

const TRADITIONAL_LIMIT = 45;
const BOXES_TO_LIMIT = 4;
const NEAR_ENOUGH = 0.15;
const STEPS = 100;
const ROUND_NUMBERS = [
  ...oneTo(9),
  ...oneTo(14).flatMap((_, power) => oneTo(90).map((two) => (two + 9) * Number(`1e${power}`))),
];

/** Penalties add up, and whoever passes the limit drops out. @type {Device.Format} */
export const DROP_OUT = {
  ...USUAL,
  name: "drop-out",
  takes: { limit: nullable(isNumber) },
  defaults: (rules, _, chances) => ({ limit: limitFor(rules, chances) }),

  check(position) {
    requireNumber(position.own.limit, 0, HIGHEST_LIMIT);
    USUAL.check(position);
  },

  afterTurn(position, turn) {
    const playing = stillIn(position);
    const next = playing.find((seat) => seat > turn.seat);
    if (next) return withFreshBox(position, next, turn.round);

    const judged = withScores(position, (score) => ({ out: total(score) > position.own.limit }));
    const staying = stillIn(judged);
    if (!staying.length) return withResult(judged, lowest(judged, playing), "all-out");
    if (staying.length === 1) return withResult(judged, staying, "last-in");
    if (turn.round === MOST_ROUNDS)
      return withResult(judged, lowest(judged, staying), "lowest-total");
    return withFreshBox(judged, staying[0], turn.round + 1);
  },

  endingFields: whoIsOut,
};

/** As in Python, a half goes to the even number. @param {number} number */
const rounded = (number) => Math.round(number) - (number % 2 === 0.5 ? 1 : 0);

/**
 * A round number at which a seat lasts about as many rounds as in the classic game.
 * @param {Device.Rules} rules @param {(rules: Device.Rules) => Device.Chances} chances
 */
function limitFor(rules, chances) {
  const usual = roundsLasted(chances(rulesOf()), TRADITIONAL_LIMIT);
  const own = chances(rules);
  const guess = BOXES_TO_LIMIT * sum([...own].map(([penalty, chance]) => penalty * chance));
  const ratio = guess / TRADITIONAL_LIMIT;
  if (rules.scoring === "sum" && ratio > 0.75 && ratio < 1.25) return TRADITIONAL_LIMIT;

  /** @param {number} limit */
  const error = (limit) => Math.abs(roundsLasted(own, limit) / usual - 1);
  const unit = Number(`1e${`${Math.floor(guess)}`.length - 2}`); // of the second figure
  const twoFigures = Math.max(1, rounded(rounded(guess / unit) * unit));
  if (error(twoFigures) < NEAR_ENOUGH) return twoFigures;

  let [low, high] = [0, ROUND_NUMBERS.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (roundsLasted(own, ROUND_NUMBERS[middle]) < usual) low = middle + 1;
    else high = middle;
  }
  const nearest = ROUND_NUMBERS.slice(Math.max(0, low - 1), low + 1);
  return nearest.reduce((best, limit) => (error(limit) < error(best) ? limit : best));
}

/** How many boxes a seat plays on average. @param {Device.Chances} chances @param {number} limit */
function roundsLasted(chances, limit) {
  const steps = Math.min(limit, STEPS);
  const byStep = Array(steps + 1).fill(0);
  for (const [penalty, chance] of chances)
    if (penalty <= limit) byStep[rounded((penalty * steps) / limit)] += chance;
  const moving = Math.max(1 - byStep[0], 1 / MOST_ROUNDS);
  /** By the room that is left. @type {number[]} */
  const lasted = [];
  for (const room of byStep.keys())
    lasted.push((1 + sum(oneTo(room).map((step) => byStep[step] * lasted[room - step]))) / moving);
  return lasted[steps];
}
