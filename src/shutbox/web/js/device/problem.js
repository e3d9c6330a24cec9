/** A box's settings, compiled to arrays, so that the solver knows no setting. */

import { counts, covers, penalty, required } from "./box.js";
import { isDouble } from "./dice.js";
import { positionsShowing } from "./rack.js";
import { remembered } from "./remembered.js";
import { FACES } from "./rules.js";
import { kinds } from "./throws.js";
import { sorted } from "./tiles.js";

/** Throws that offer the same moves, merged. @param {Device.Rules} rules */
function offersOf(rules) {
  /** @type {Map<string, Device.Offer>} */
  const merged = new Map();
  for (const [column, count] of [rules.dice, 1].entries())
    for (const { dice, ways } of kinds(count)) {
      const key = `${covers(rules, dice).map(({ move }) => move)}`;
      const offer = merged.get(key) ?? { dice, chances: [0, 0], doubles: 0 };
      merged.set(key, offer);
      offer.chances[column] += ways / FACES ** count;
      if (isDouble(dice)) offer.doubles += ways / FACES ** count;
    }
  return [...merged.values()];
}

export const compiled = remembered(
  3,
  /** @param {Device.Rules} rules @returns {Device.Problem} */
  (rules) => {
    const masks = sorted(positionsShowing(rules, () => true)).filter(
      (open) => !(open & ~rules.fresh),
    );
    const places = new Uint16Array(rules.fresh + 1);
    const offers = offersOf(rules);
    const byOffer = offers.map(
      ({ dice }) => new Int32Array(covers(rules, dice).flatMap(({ move, reads }) => [move, reads])),
    );
    const allowed = new Uint8Array(masks.length);
    const [starts, after] = [[0], /** @type {number[]} */ ([])];
    masks.forEach((open, place) => {
      places[open] = place;
      for (const count of counts(rules, open)) allowed[place] |= count === rules.dice ? 1 : 2;
      const needed = required(rules, open);
      for (const offered of byOffer) {
        for (let at = 0; at < offered.length; at += 2) {
          const move = offered[at];
          if ((open & offered[at + 1]) === move && (move & needed) === needed)
            after.push(places[open ^ move]);
        }
        starts.push(after.length);
      }
    });
    const penalties = Float64Array.from(masks, (open) => penalty(rules, open));
    const leads = { starts: new Uint32Array(starts), after: new Uint16Array(after) };
    return { masks, places, penalties, offers, allowed, ...leads };
  },
  (rules) => rules.key,
);
