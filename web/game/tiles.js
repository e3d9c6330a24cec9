/** A tile goes by its id, which in a back row is not the number on it. */

import { oneTo, sum } from "../kit/numbers.js";

/** @typedef {{tiles: number, rows?: number}} Rack */

/** @param {Rack} rules */
export const allTiles = ({ tiles, rows = 1 }) => oneTo(tiles * rows);

/** The number that a tile shows. @param {Rack} rules @param {number} tile */
export const numberOn = ({ tiles }, tile) => ((tile - 1) % tiles) + 1;

/** Lowest first, however they were picked. @param {Rack} rules @param {number[]} tiles */
export const numbersOn = (rules, tiles) =>
  tiles.map((tile) => numberOn(rules, tile)).sort((a, b) => a - b);

/** What some tiles add up to. @param {Rack} rules @param {number[]} tiles */
export const madeBy = (rules, tiles) => sum(numbersOn(rules, tiles));

/** As in "9 + 1", in the order given. @param {Rack} rules @param {number[]} tiles */
export const asSum = (rules, tiles) => tiles.map((tile) => numberOn(rules, tile)).join(" + ");

/** @param {Rack} rules @param {number} tile */
export const isBack = ({ tiles }, tile) => tile > tiles;

/** The tile at the same place in the other row. @param {Rack} rules @param {number} tile */
export const opposite = ({ tiles }, tile) => 2 * tiles + 1 - tile;

/** Those of some standing tiles that stand behind no other. @param {Rack} rules @param {number[]} standing */
export const inSight = (rules, standing) =>
  standing.filter((tile) => !isBack(rules, tile) || !standing.includes(opposite(rules, tile)));
