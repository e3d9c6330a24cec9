/** A set of tiles is a bitmask, with tile n at bit n - 1. */

/** @param {number[]} tiles */
export const maskOf = (tiles) => tiles.reduce((mask, tile) => mask | (1 << (tile - 1)), 0);

/** Lowest first. @param {Device.Mask} mask */
export function tilesOf(mask) {
  const tiles = [];
  for (let bit = 0; mask >> bit; bit++) if ((mask >> bit) & 1) tiles.push(bit + 1);
  return tiles;
}

/** @param {number} tile */
export const upTo = (tile) => (1 << tile) - 1;

/** @param {Iterable<number>} numbers */
export const sorted = (numbers) => [...numbers].sort((one, other) => one - other);

/** @param {number[]} numbers */
export const hasRepeats = (numbers) => new Set(numbers).size < numbers.length;
