/** How a box's tiles stand. A back tile's id is its number plus the length of a row. */

import { oneTo } from "../../kit/numbers.js";
import { maskOf, sorted, tilesOf, upTo } from "./tiles.js";

/** @param {Device.Rules} rules @param {number} tile */
export const shown = (rules, tile) => ((tile - 1) % rules.tiles) + 1;

/** What some tiles show, lowest first. @param {Device.Rules} rules @param {Device.Mask} mask */
export const numbers = (rules, mask) => sorted(tilesOf(mask).map((tile) => shown(rules, tile)));

/** The numbers at the same places in the other row. @param {Device.Rules} rules @param {Device.Mask} row */
const mirrored = (rules, row) => maskOf(tilesOf(row).map((number) => rules.tiles + 1 - number));

/** @param {Device.Rules} rules @param {Device.Mask} mask */
export const inFrontOf = (rules, mask) => mirrored(rules, mask >> rules.tiles);

/** @param {Device.Rules} rules @param {Device.Mask} open */
export function numbersInSight(rules, open) {
  const front = open & upTo(rules.tiles);
  return [...tilesOf(front), ...tilesOf((open >> rules.tiles) & ~mirrored(rules, front))];
}

/** In base 4, each number outweighs all the lower ones, even if they are shown twice.
 * @param {Device.Rules} rules @param {Device.Mask} mask */
export const heightOf = (rules, mask) =>
  tilesOf(mask).reduce((height, tile) => height + 4 ** shown(rules, tile), 0);

/**
 * By the numbers shown, and then front tiles before back.
 * @param {Device.Rules} rules @param {Iterable<Device.Mask>} moves
 */
export const highestFirst = (rules, moves) =>
  [...moves]
    .map((move) => ({ move, height: heightOf(rules, move) }))
    .sort((one, other) => other.height - one.height || one.move - other.move)
    .map(({ move }) => move);

/**
 * Every position with no other number in sight, the shut box among them.
 * @param {Device.Rules} rules @param {(number: number) => boolean} mayShow
 */
export function positionsShowing(rules, mayShow) {
  let positions = [0];
  for (const front of oneTo(rules.tiles)) {
    const back = rules.tiles + 1 - front;
    const behind = rules.rows > 1 ? maskOf([rules.tiles + back]) : 0;
    const ways = [0];
    if (behind && mayShow(back)) ways.push(behind);
    if (mayShow(front)) ways.push(behind | maskOf([front]));
    positions = positions.flatMap((open) => ways.map((way) => open | way));
  }
  return positions;
}
