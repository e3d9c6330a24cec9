/**
 * Two ways to find the best move for every throw from a place, once all earlier places are solved.
 * Each writes the places that those moves lead to into `next`. Where nothing fits, that is one past
 * the last place.
 */

/** @typedef {(one: number, other: number) => boolean} IsBetter Compares two places. */
/** @typedef {(place: number) => void} Chooser */

/** Tries each move as a whole.
 * @param {Device.Problem} problem @param {IsBetter} isBetter @param {Uint16Array} next @returns {Chooser} */
export const moveByMove =
  ({ masks, places, offers, requiredFirst }, isBetter, next) =>
  (place) => {
    const open = masks[place];
    const needed = place === masks.length - 1 ? requiredFirst : 0;
    for (let offer = 0; offer < offers.length; offer++) {
      let best = masks.length;
      for (const { move, reads } of offers[offer].covers) {
        const fits = (open & reads) === move && (move & needed) === needed;
        if (fits && isBetter(places[open ^ move], best)) best = places[open ^ move];
      }
      next[place * offers.length + offer] = best;
    }
  };

/**
 * For a box where any tiles will do, as `tile_by_tile.py` explains. Each place keeps a ladder of the
 * best place to be in after making 0, 1, 2 and so on.
 * @param {Device.Problem} problem @param {IsBetter} isBetter @param {Uint16Array} next @returns {Chooser}
 */
export function tileByTile({ masks, places, offers, tiles }, isBetter, next) {
  const none = masks.length;
  const rungs = 1 + Math.max(0, ...offers.flatMap(({ totals }) => totals));
  const ladders = new Uint16Array(masks.length * rungs).fill(none);
  ladders[0] = 0;

  return (place) => {
    const open = masks[place];
    const ladder = place * rungs;
    ladders[ladder] = place;
    for (const { move, reads, number } of tiles ?? []) {
      if ((open & reads) !== move) continue;
      const movedUp = places[open ^ move] * rungs - number;
      for (let total = number; total < rungs; total++) {
        const offered = ladders[movedUp + total];
        const held = ladders[ladder + total];
        if (offered !== held && isBetter(offered, held)) ladders[ladder + total] = offered;
      }
    }
    for (let offer = 0; offer < offers.length; offer++) {
      const { totals } = offers[offer];
      let best = totals.length ? ladders[ladder + totals[0]] : none;
      for (let at = 1; at < totals.length; at++)
        if (isBetter(ladders[ladder + totals[at]], best)) best = ladders[ladder + totals[at]];
      next[place * offers.length + offer] = best;
    }
  };
}
