/** One box: how many dice may be thrown, what a throw may shut, and what is left. */

import { sum } from "../../kit/numbers.js";
import { cached } from "../cached.js";
import { totals } from "./operations.js";
import { highestFirst, inFrontOf, numbersInSight, shown } from "./rack.js";
import { FACES } from "./rules.js";
import { hasRepeats, maskOf, sorted, tilesOf, upTo } from "./tiles.js";

/** The full throw first. @param {Device.Rules} rules @param {Device.Mask} open */
export function counts(rules, open) {
  const inSight = numbersInSight(rules, open);
  if (rules.dice === 1 || Math.max(...inSight) > FACES) return [rules.dice];
  const total = sum(inSight);
  const [allowed, compulsory] = {
    never: [false, false],
    "high-shut": [true, false],
    "high-shut-forced": [true, true],
    forced: [true, total < FACES],
    "low-total": [total <= FACES, false],
    "low-total-forced": [total <= FACES, true],
    "lone-one": [total === 1, true],
  }[rules.one_die];
  if (!allowed) return [rules.dice];
  return compulsory ? [1] : [rules.dice, 1];
}

/**
 * The sets of at most `most` tiles, with ids up to `highest`, whose numbers make `total`.
 * @type {(rules: Device.Rules, total: number, highest: number, most: number) => Device.Mask[]}
 */
function splits(rules, total, highest, most) {
  /** @type {Device.Mask[]} */
  const found = [];
  /** @type {(taken: Device.Mask, left: number, below: number, room: number) => void} */
  function extend(taken, left, below, room) {
    if (!left) found.push(taken);
    for (let tile = 1; left > 0 && room && tile < below; tile++)
      extend(taken | (1 << (tile - 1)), left - shown(rules, tile), tile, room - 1);
  }
  extend(0, total, highest + 1, most);
  return found;
}

/** All that any rule reads of a throw. @param {Device.Dice} dice */
export const kindOf = (dice) => (dice.length > 2 ? `${sum(dice)}+` : `${sorted(dice)}`);

/**
 * Every set of tiles that a throw could shut, highest tiles first. A move fits a position if, of
 * the tiles that it `reads`, just its own are open.
 */
export const covers = cached(
  128,
  /** @param {Device.Rules} rules @param {Device.Dice} dice */
  (rules, dice) => {
    if (sum(dice) === rules.bust) return [];
    const { cover, tiles, rows } = rules;
    const most = { any: tiles * rows, two: 2, faces: 1, single: 1 }[cover];
    const wanted = [...Object.values(totals(rules, dice)), ...(cover === "single" ? dice : [])];
    const found = new Set(wanted.flatMap((total) => splits(rules, total, tiles * rows, most)));
    const faces = maskOf(dice);
    if (cover === "faces" && !hasRepeats(dice) && faces <= upTo(tiles)) found.add(faces);
    return highestFirst(rules, found).map((move) => ({
      move,
      reads: move | inFrontOf(rules, move),
    }));
  },
  (rules, dice) => `${rules.key} ${kindOf(dice)}`,
);

/** The tile, if any, that the next move must include. @param {Device.Rules} rules @param {Device.Mask} open */
export const required = (rules, open) =>
  rules.first && open === rules.fresh ? maskOf([rules.first]) : 0;

/** Highest tiles first. @param {Device.Rules} rules @param {Device.Mask} open @param {Device.Dice} dice */
export function moves(rules, open, dice) {
  const needed = required(rules, open);
  return covers(rules, dice)
    .filter(({ move, reads }) => (open & reads) === move && (move & needed) === needed)
    .map(({ move }) => move);
}

/** @param {Device.Rules} rules @param {Device.Mask} open */
export function penalty(rules, open) {
  const tiles = tilesOf(open);
  if (rules.scoring === "count") return tiles.length;
  if (rules.scoring === "digits") return Number(tiles.join(""));
  // Of two rows, the front one counts double.
  return sum(tiles.map((tile) => shown(rules, tile) * (tile > rules.tiles ? 1 : rules.rows)));
}
