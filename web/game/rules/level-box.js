import { boot } from "../../kit/boot.js";

/** Whether a match is on its level's own box, and not on a variant.
 * @param {{rules: Rules, level?: Level | null}} match A Game, or the settings of a saved one. */
export const hasLevelsBox = ({ rules, level }) =>
  Object.entries(rules).every(([name, value]) => {
    // A Game leaves these two out at their defaults, and a saved game has them.
    const usual = { rows: 1, operations: "add", ...(level && boot.matches[level].rules) };
    return `${value}` === `${usual[/** @type {keyof Rules} */ (name)]}`;
  });
