/** The settings of one box, checked when they are made. */

import { OPERATIONS, onlyAdds, totals } from "./operations.js";
import { refuseIf, requireNumber } from "./refusals.js";
import { isNumber, listOf, nullable, objectOf, oneOf, optional } from "./shapes.js";
import { hasRepeats, maskOf, sorted, upTo } from "./tiles.js";

export const FACES = 6;
const MOST_TILES = 24;
const MOST_DICE = 4;
const MOST_TILES_FOR_DIGITS = 12;
const MOST_ROWS = 2;
const LONGEST_OF_TWO_ROWS = 9;

/** @type {Device.Settings} */
export const DEFAULTS = {
  tiles: 9,
  dice: 2,
  cover: "any",
  one_die: "high-shut",
  scoring: "sum",
  start: null,
  first: null,
  bust: null,
  rows: 1,
  operations: ["add"],
};

/** An answer always has these. Any other is left out at its default. */
const ALWAYS_WRITTEN = ["tiles", "dice", "cover", "one_die", "scoring", "start", "first", "bust"];

/** @param {Device.Rules} rules @returns {Api.RulesReport} */
export function written(rules) {
  const names = /** @type {(keyof Device.Settings)[]} */ (Object.keys(DEFAULTS)).filter(
    (name) => ALWAYS_WRITTEN.includes(name) || `${rules[name]}` !== `${DEFAULTS[name]}`,
  );
  return Object.assign({}, ...names.map((name) => ({ [name]: rules[name] })));
}

/** @param {string} words */
const choice = (words) => optional(oneOf(words.split(" ")));

export const isNumbers = listOf(isNumber, MOST_TILES);

export const isRules = objectOf({
  tiles: optional(isNumber),
  dice: optional(isNumber),
  cover: choice("any faces two single"),
  one_die: choice("high-shut never low-total forced high-shut-forced low-total-forced lone-one"),
  scoring: choice("sum digits count"),
  start: nullable(isNumbers),
  first: nullable(isNumber),
  bust: nullable(isNumber),
  rows: optional(isNumber),
  operations: optional(listOf(oneOf(OPERATIONS), 8)),
});

/** @param {Partial<Device.Settings>} given @returns {Device.Rules} */
export function rulesOf(given = {}) {
  const rules = { ...DEFAULTS, ...given };
  const { tiles, dice, rows, start, first, bust, operations } = rules;
  requireNumber(tiles, 2, MOST_TILES);
  requireNumber(dice, 1, MOST_DICE);
  requireNumber(rows, 1, MOST_ROWS);
  refuseIf(!operations.length, "no-operations");
  if (start) {
    refuseIf(!start.length, "empty-start");
    for (const tile of start) requireNumber(tile, 1, tiles);
    refuseIf(hasRepeats(start), "bad-settings");
    rules.start = start.length === tiles && rows === 1 ? null : sorted(start);
  }
  if (first !== null) requireNumber(first, 1, tiles);
  if (bust !== null) requireNumber(bust, 1, FACES * dice);
  rules.operations = OPERATIONS.filter((operation) => operations.includes(operation));
  checkCombination(rules);
  if (rows > 1) checkTwoRows(rules);
  const fresh = start ? maskOf(start) : upTo(tiles * rows);
  return { ...rules, fresh, key: Object.values(rules).join("|") };
}

/** @param {Device.Settings} rules */
function checkCombination(rules) {
  const { tiles, dice, start, first } = rules;
  refuseIf(!onlyAdds(rules) && dice !== 2, "operations-dice");
  const extremes = [FACES, 1].map((face) => [FACES, ...Array(dice - 1).fill(face)]);
  const highest = Math.max(...extremes.flatMap((each) => Object.values(totals(rules, each))));
  refuseIf(Math.max(...(start ?? [tiles])) > highest, "tile-too-high");
  refuseIf(dice > 2 && rules.cover !== "any", "cover-dice");
  refuseIf(rules.scoring === "digits" && tiles > MOST_TILES_FOR_DIGITS, "digits-tiles");
  refuseIf(first && start && !start.includes(first), "first-shut");
}

/** @param {Device.Settings} rules */
function checkTwoRows(rules) {
  refuseIf(rules.tiles > LONGEST_OF_TWO_ROWS, "rows-tiles");
  refuseIf(rules.dice > 2, "rows-dice");
  refuseIf(rules.cover === "faces", "rows-cover");
  refuseIf(rules.scoring === "digits", "rows-scoring");
  refuseIf(rules.start, "rows-start");
  refuseIf(rules.first, "rows-first");
}
