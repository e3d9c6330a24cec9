/** How a box tends to end. */

import { cached } from "../cached.js";
import { moves, penalty } from "../engine/box.js";
import { thrown } from "../engine/dice.js";
import { bestPlay } from "./best-play.js";
import { medium } from "./computers.js";
import { LOWEST } from "./goals.js";
import { SMALL_BOX } from "./solver.js";

const SAMPLES = 200;

/**
 * The chance of each penalty. Chances flow from a position to those with fewer tiles open.
 * @param {Device.BestPlay} best @param {Device.Mask} start @returns {Device.Chances}
 */
export function outlook({ problem, next, count }, start) {
  const { masks, places, penalties, offers, allowed } = problem;
  const reached = new Float64Array(masks.length);
  reached[places[start]] = 1;
  const ends = new Map();
  for (let place = places[start]; place > 0; place--) {
    if (!reached[place]) continue;
    const takesOne = allowed[place] & 2 && count(masks[place]) === 1;
    offers.forEach(({ chances }, offer) => {
      const share = reached[place] * chances[takesOne ? 1 : 0];
      const to = next[place * offers.length + offer];
      if (to < masks.length) reached[to] += share;
      else if (share) ends.set(penalties[place], (ends.get(penalties[place]) ?? 0) + share);
    });
  }
  return reached[0] ? ends.set(0, reached[0]) : ends;
}

/** Exact for a small box. A big one is sampled, as medium plays it, on dice that never change. */
export const penaltyChances = cached(
  8,
  /** @param {Device.Rules} rules @returns {Device.Chances} */
  (rules) => {
    if (rules.tiles <= SMALL_BOX) return outlook(bestPlay(rules, [LOWEST]), rules.fresh);
    const player = medium(rules);
    const sampled = new Map();
    for (let number = 0; number < SAMPLES; number++) {
      let open = rules.fresh;
      for (let throws = 0; ; throws++) {
        const dice = thrown("", [0, number, throws], player.count(open));
        if (!moves(rules, open, dice).length) break;
        open ^= player.move(open, dice);
      }
      const left = penalty(rules, open);
      sampled.set(left, (sampled.get(left) ?? 0) + 1);
    }
    return new Map([...sampled].map(([left, boxes]) => [left, boxes / SAMPLES]));
  },
  (rules) => rules.key,
);
