/** The backward pass: the least expected loss from every position of a compiled box. */

import { FASTEST, lossOf } from "./goals.js";

export const SMALL_BOX = 12;
export const TOLERANCE = 1e-12;

/** @param {number} value @param {number} best */
export const worse = (value, best) => value > best + TOLERANCE * Math.abs(best);

/**
 * For each goal, a table by place. A later goal chooses only among the earlier ones' ties.
 * @param {Device.Problem} problem @param {Device.Goal[]} goals
 */
export function leastLosses(problem, goals) {
  // Each pass strikes out the moves and the dice that it rules out.
  const { after, starts, allowed } = problem;
  const left = {
    ...problem,
    after: after.slice(),
    starts: starts.slice(),
    allowed: allowed.slice(),
  };
  return goals.map((goal, index) => solved(left, goal, index < goals.length - 1));
}

/** @param {Device.Problem} problem @param {Device.Goal} goal @param {boolean} keepsTies */
function solved({ penalties, offers, allowed, after, starts }, goal, keepsTies) {
  const table = new Float64Array(penalties.length).fill(lossOf(goal, 0));
  const [full, single] = [0, 1].map((n) => Float64Array.from(offers, ({ chances }) => chances[n]));
  const countsThrows = goal === FASTEST;
  let cell = offers.length;
  let from = 0;
  let kept = 0;
  for (let place = 1; place < table.length; place++) {
    const stuck = countsThrows ? 0 : lossOf(goal, penalties[place]);
    let withAll = 0;
    let withOne = 0;
    let allFit = 0;
    let oneFits = 0;
    for (let offer = 0; offer < full.length; offer++) {
      const to = starts[++cell];
      let best = Infinity;
      for (let at = from; at < to; at++) if (table[after[at]] < best) best = table[after[at]];
      if (keepsTies) {
        for (let at = from; at < to; at++)
          if (!worse(table[after[at]], best)) after[kept++] = after[at];
        starts[cell] = kept;
      }
      from = to;
      if (best === Infinity) best = stuck;
      else {
        allFit += full[offer];
        oneFits += single[offer];
      }
      withAll += full[offer] * best;
      withOne += single[offer] * best;
    }
    if (countsThrows) {
      // Each try costs a throw, and it takes 1 / p tries until one fits.
      withAll = (1 + withAll) / allFit;
      withOne = (1 + withOne) / oneFits;
    }
    if (!(allowed[place] & 1)) withAll = Infinity;
    if (!(allowed[place] & 2)) withOne = Infinity;
    table[place] = Math.min(withAll, withOne);
    allowed[place] =
      (worse(withAll, table[place]) ? 0 : 1) | (worse(withOne, table[place]) ? 0 : 2);
  }
  return table;
}
