/** Best play in the long game: the chance that whoever is to throw wins, by the tiles to turn. */

import { cached } from "../cached.js";
import { moves } from "../engine/box.js";
import { compiled } from "./problem.js";
import { TOLERANCE } from "./solver.js";

const MOST_PASSES = 5000;
const SETTLED = 1e-15;
const NEVER = -1; // below any chance, so that what is not allowed is never the best

/** The chances depend on each other in a circle, so a pass is repeated until they settle. */
const settled = cached(
  3,
  /** @param {Device.Rules} rules */
  (rules) => {
    const problem = compiled(rules);
    // Whoever has a tile that no throw turns can't win, which passes alone would take ages to find.
    const fixed = problem.offers
      .flatMap(({ covers }) => covers)
      .reduce((left, { move }) => left & ~move, rules.fresh);
    const guess = problem.masks.map((here) =>
      here ? (1 + Math.sign(fixed & ~here) - Math.sign(fixed & here)) / 2 : 1,
    );
    // Without a double and then holding one. A mask is its own place.
    const chances = [0, 1].map(() => ({
      best: new Float64Array(guess),
      takesOne: new Uint8Array(rules.fresh + 1),
    }));
    const leads = leadsOf(problem);
    for (let pass = 0; pass < MOST_PASSES; pass++)
      if (improve(problem, leads, chances) < SETTLED) break;
    return chances;
  },
  (rules) => rules.key,
);

/**
 * Every pass tries every move, so where each leads is listed once: in `after`, by place and then by
 * offer. At `place * offers.length + offer`, `starts` says where those moves begin.
 * @param {Device.Problem} problem
 */
function leadsOf({ masks, offers }) {
  const [starts, after] = [[0], /** @type {number[]} */ ([])];
  for (const open of masks)
    for (const { covers } of offers) {
      for (const { move } of covers) if ((open & move) === move) after.push(open ^ move);
      starts.push(after.length);
    }
  return { starts: new Uint32Array(starts), after: new Uint16Array(after) };
}

/**
 * Gives the greatest change.
 * @param {Device.Problem} problem @param {ReturnType<typeof leadsOf>} leads
 * @param {{best: Float64Array, takesOne: Uint8Array}[]} chances
 */
function improve({ offers, allowed }, { after, starts }, [plain, holding]) {
  const fresh = allowed.length - 1;
  const [plainBest, heldBest] = [plain.best, holding.best];
  let change = 0;

  /** @type {(kept: typeof plain, here: number, full: number, single: number) => void} */
  function keep({ best, takesOne }, here, full, single) {
    const withAll = allowed[here] & 1 ? full : NEVER;
    const withOne = allowed[here] & 2 ? single : NEVER;
    change = Math.max(change, Math.abs(Math.max(withAll, withOne) - best[here]));
    best[here] = Math.max(withAll, withOne);
    takesOne[here] = Number(withOne > withAll + TOLERANCE);
  }

  for (let here = 1, cell = offers.length; here <= fresh; here++) {
    const again = plain.best[here];
    // The other seat has to turn just the tiles that this one needn't.
    const passing = here === fresh ? again : 1 - plain.best[fresh ^ here];
    let plainFull = 0;
    let plainSingle = 0;
    let heldFull = 0;
    let heldSingle = 0;
    for (const { chances, doubles } of offers) {
      const from = starts[cell];
      const to = starts[++cell];
      let without = from < to ? NEVER : passing;
      let held = from < to ? NEVER : again;
      for (let at = from; at < to; at++) {
        if (plainBest[after[at]] > without) without = plainBest[after[at]];
        if (heldBest[after[at]] > held) held = heldBest[after[at]];
      }
      plainFull += (chances[0] - doubles) * without + doubles * held;
      plainSingle += chances[1] * without;
      heldFull += chances[0] * held;
      heldSingle += chances[1] * held;
    }
    keep(plain, here, plainFull, plainSingle);
    keep(holding, here, heldFull, heldSingle);
  }
  return change;
}

/** @param {Device.Rules} rules @param {boolean} doubled @returns {Device.Player} */
export function longPlayer(rules, doubled) {
  const { best, takesOne } = settled(rules)[Number(doubled)];
  return {
    count: (open) => (takesOne[open] ? 1 : rules.dice),
    move(open, dice) {
      const legal = moves(rules, open, dice);
      const highest = Math.max(...legal.map((move) => best[open ^ move]));
      return legal.filter((move) => best[open ^ move] >= highest - TOLERANCE)[0];
    },
  };
}
