import { oneTo, sum } from "../../kit/numbers.js";
import { cached } from "../cached.js";
import { kindOf } from "./box.js";
import { FACES } from "./rules.js";

/** One throw of each kind, lowest total first, and in how many ways that kind comes up. */
export const kinds = cached(
  4,
  /** @param {number} count */
  (count) => {
    /** @type {Device.Dice[]} */
    let all = [[]];
    for (const _ of oneTo(count))
      all = all.flatMap((dice) => oneTo(FACES).map((face) => [...dice, face]));
    /** @type {Map<string, Device.Throw>} */
    const found = new Map();
    for (const dice of all.sort((one, other) => sum(one) - sum(other))) {
      const kind = found.get(kindOf(dice)) ?? { dice, ways: 0 };
      found.set(kindOf(dice), kind);
      kind.ways++;
    }
    return [...found.values()];
  },
  String,
);
