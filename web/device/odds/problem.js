/** A box's settings, compiled to arrays, so that the solver knows no setting. */

import { sum } from "../../kit/numbers.js";
import { cached } from "../cached.js";
import { counts, covers, penalty, required } from "../engine/box.js";
import { isDouble } from "../engine/dice.js";
import { heightOf, inFrontOf, numbers, positionsShowing, shown } from "../engine/rack.js";
import { FACES } from "../engine/rules.js";
import { kinds } from "../engine/throws.js";
import { maskOf, sorted, tilesOf } from "../engine/tiles.js";

/** Throws that offer the same moves, merged. @param {Device.Rules} rules */
function offersOf(rules) {
  /** @type {Map<string, Device.Offer>} */
  const merged = new Map();
  for (const [column, count] of [rules.dice, 1].entries())
    for (const { dice, ways } of kinds(count)) {
      const offered = covers(rules, dice);
      const key = `${offered.map(({ move }) => move)}`;
      const totals = [...new Set(offered.map(({ move }) => sum(numbers(rules, move))))];
      const offer = merged.get(key) ?? {
        dice,
        covers: offered,
        totals,
        chances: [0, 0],
        doubles: 0,
      };
      merged.set(key, offer);
      offer.chances[column] += ways / FACES ** count;
      if (isDouble(dice)) offer.doubles += ways / FACES ** count;
    }
  return [...merged.values()];
}

export const compiled = cached(
  3,
  /** @param {Device.Rules} rules @returns {Device.Problem} */
  (rules) => {
    const masks = sorted(positionsShowing(rules, () => true)).filter(
      (open) => !(open & ~rules.fresh),
    );
    const places = new Uint16Array(rules.fresh + 1);
    const heights = new Float64Array(masks.length);
    const tiles = tilesOf(rules.fresh).map((tile) => {
      const move = maskOf([tile]);
      return { move, reads: move | inFrontOf(rules, move), number: shown(rules, tile) };
    });
    masks.forEach((open, place) => {
      places[open] = place;
      heights[place] = heightOf(rules, open);
    });
    const allowed = new Uint8Array(masks.length).fill(1);
    for (const open of positionsShowing(rules, (number) => number <= FACES))
      if (!(open & ~rules.fresh))
        allowed[places[open]] = sum(
          counts(rules, open).map((count) => (count === rules.dice ? 1 : 2)),
        );
    return {
      masks,
      places,
      heights,
      allowed,
      penalties: Float64Array.from(masks, (open) => penalty(rules, open)),
      offers: offersOf(rules),
      tiles: rules.cover === "any" ? tiles : null,
      requiredFirst: required(rules, rules.fresh),
    };
  },
  (rules) => rules.key,
);
