/** Where a miss only passes, a box must never be left with tiles that no throw fits. */

import { cached } from "../cached.js";
import { counts, covers, moves } from "./box.js";
import { numbers, positionsShowing } from "./rack.js";
import { refuseIf } from "./refusals.js";
import { kinds } from "./throws.js";
import { sorted } from "./tiles.js";

const hasDeadEnd = cached(
  32,
  /** @param {Device.Rules} rules @param {Device.Mask} start */
  (rules, start) => {
    /** @param {Device.Mask} open */
    const after = (open) =>
      counts(rules, open)
        .flatMap((count) => kinds(count))
        .flatMap(({ dice }) => moves(rules, open, dice))
        .map((move) => open ^ move);
    // A position goes on as long as some number in sight can be shut alone.
    const alone = kinds(rules.dice)
      .flatMap(({ dice }) => covers(rules, dice).map(({ move }) => numbers(rules, move)))
      .flatMap((shown) => (shown.length === 1 ? shown : []));
    const atStart = numbers(rules, start);
    const awkward = positionsShowing(
      rules,
      (number) => atStart.includes(number) && !alone.includes(number),
    );
    const dead = awkward.filter((open) => open && !after(open).length);

    const unexplored = [start];
    const seen = new Set();
    while (unexplored.length) {
      const open = Number(unexplored.pop());
      if (dead.includes(open)) return true;
      if (!seen.has(open) && dead.some((end) => (open & end) === end))
        unexplored.push(...sorted(new Set(after(open))).reverse());
      seen.add(open);
    }
    return false;
  },
  (rules, start) => `${rules.key} ${start}`,
);

/** @param {Device.Rules} rules */
export function checkEveryBoxCanBeShut(rules, start = rules.fresh) {
  refuseIf(rules.first || rules.bust, "race-rules");
  refuseIf(hasDeadEnd(rules, start), "dead-end");
}
