import { sum } from "../../kit/numbers.js";

/** @type {Device.Operation[]} */
export const OPERATIONS = ["add", "subtract", "multiply", "divide"];

/** @param {Device.Settings} rules */
export const onlyAdds = (rules) => `${rules.operations}` === "add";

/**
 * What two dice make that is a whole number above 0. Any other number of dice is added up.
 * @param {Device.Settings} rules @param {Device.Dice} dice @returns {Record<string, number>}
 */
export function totals(rules, dice) {
  if (dice.length !== 2) return { add: sum(dice) };
  const [larger, smaller] = [Math.max(...dice), Math.min(...dice)];
  const results = {
    add: larger + smaller,
    subtract: larger - smaller,
    multiply: larger * smaller,
    divide: larger % smaller ? 0 : larger / smaller,
  };
  const made = rules.operations.filter((operation) => results[operation]);
  return Object.fromEntries(made.map((operation) => [operation, results[operation]]));
}
