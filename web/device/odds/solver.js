/** The backward pass: the least expected loss from every position of a compiled box. */

import { moveByMove, tileByTile } from "./best-moves.js";
import { FASTEST, lossOf } from "./goals.js";

export const SMALL_BOX = 12;
export const TOLERANCE = 1e-12;

/** The greatest loss that ties with this one. @param {number} loss */
const tyingWith = (loss) => loss + TOLERANCE * Math.abs(loss);

/**
 * A later goal chooses only among the earlier ones' ties, and among equals the highest tiles go.
 * @param {Device.Problem} problem @param {Device.Goal[]} goals @returns {Device.Solution}
 */
export function solved(problem, goals) {
  const { masks, heights, penalties, offers, allowed } = problem;
  // Each begins with the loss if the box ends there. A last place stands for "nothing fits".
  const tables = goals.map((goal) => {
    const table = new Float64Array(masks.length + 1).fill(Infinity);
    for (let place = 0; place < masks.length; place++)
      table[place] = lossOf(goal, penalties[place]);
    return table;
  });
  const next = new Uint16Array(masks.length * offers.length);

  /** @param {number} one @param {number} other */
  function isBetter(one, other) {
    for (let goal = 0; goal < tables.length; goal++) {
      const table = tables[goal];
      if (table[one] > tyingWith(table[other])) return false;
      if (table[other] > tyingWith(table[one])) return true;
    }
    // Shutting higher tiles leaves lower ones, and shutting a front tile leaves a back one.
    return heights[one] === heights[other] ? one > other : heights[one] < heights[other];
  }

  const slowly = moveByMove(problem, isBetter, next);
  const quickly = problem.tiles ? tileByTile(problem, isBetter, next) : slowly;
  const chances = [0, 1].map((column) => Float64Array.from(offers, (each) => each.chances[column]));
  for (let place = 1; place < masks.length; place++) {
    // A rule about the first move binds only the fresh box, which comes last.
    (place < masks.length - 1 ? quickly : slowly)(place);
    let counts = allowed[place];
    for (let goal = 0; goal < goals.length; goal++) {
      const [table, countsThrows] = [tables[goal], goals[goal] === FASTEST];
      const withAll =
        counts & 1 ? averaged(table, next, place, chances[0], countsThrows) : Infinity;
      const withOne =
        counts & 2 ? averaged(table, next, place, chances[1], countsThrows) : Infinity;
      table[place] = Math.min(withAll, withOne);
      const bar = tyingWith(table[place]);
      counts = (withAll > bar ? 0 : 1) | (withOne > bar ? 0 : 2);
    }
  }
  return { tables, next };
}

/**
 * The expected loss from a place, for one number of dice.
 * @param {Float64Array} table @param {Uint16Array} next @param {number} place
 * @param {Float64Array} chances By offer. @param {boolean} countsThrows
 */
function averaged(table, next, place, chances, countsThrows) {
  let losses = 0;
  let fitting = 0;
  let missing = 0;
  for (let offer = 0; offer < chances.length; offer++) {
    const loss = table[next[place * chances.length + offer]];
    if (loss === Infinity) missing += chances[offer];
    else {
      fitting += chances[offer];
      losses += chances[offer] * loss;
    }
  }
  // Each try costs a throw, and it takes 1 / p tries until one fits.
  return countsThrows ? (1 + losses) / fitting : losses + missing * table[place];
}
