/** The backward pass: the least expected loss from every position of a compiled box. */

import { FASTEST, lossOf } from "./goals.js";

export const SMALL_BOX = 12;
export const TOLERANCE = 1e-12;

/** The greatest loss that ties with this one. @param {number} loss */
export const tyingWith = (loss) => loss + TOLERANCE * Math.abs(loss);

/**
 * For each goal, a table by place. A later goal chooses only among the earlier ones' ties.
 * @param {Device.Problem} problem @param {Device.Goal[]} goals
 */
export function leastLosses(problem, goals) {
  const ties = {
    ...problem,
    allowed: new Uint8Array(problem.allowed.length),
    starts: new Uint32Array(problem.starts.length),
    after: new Uint16Array(problem.after.length),
  };
  return goals.map((goal, index) => {
    const table = problem.penalties.map((penalty) => lossOf(goal, penalty));
    solve(index ? ties : problem, table, goal === FASTEST, ties);
    return table;
  });
}

/**
 * @param {Device.Problem} problem
 * @param {Float64Array} table comes with the loss if the box ends at each place
 * @param {boolean} countsThrows
 * @param {Device.Problem} ties is left with the best choices, and may be the problem itself
 */
function solve({ offers, allowed, after, starts }, table, countsThrows, ties) {
  const [full, single] = [0, 1].map((n) => Float64Array.from(offers, ({ chances }) => chances[n]));
  const { after: tiedAfter, starts: tiedStarts, allowed: tiedAllowed } = ties;
  let cell = offers.length;
  let at = 0;
  let kept = 0;
  for (let place = 1; place < table.length; place++) {
    const stuck = countsThrows ? 0 : table[place];
    let withAll = 0;
    let withOne = 0;
    let allFit = 0;
    let oneFits = 0;
    for (let offer = 0; offer < full.length; offer++) {
      const first = kept;
      let best = Infinity;
      let bar = Infinity;
      for (const end = starts[++cell]; at < end; at++) {
        const loss = table[after[at]];
        if (loss > bar) continue;
        if (loss < best) {
          bar = tyingWith(loss);
          if (best > bar) kept = first;
          best = loss;
        }
        tiedAfter[kept++] = after[at];
      }
      tiedStarts[cell] = kept;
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
    const bar = tyingWith(table[place]);
    tiedAllowed[place] = (withAll > bar ? 0 : 1) | (withOne > bar ? 0 : 2);
  }
}
