/** A choice, as a label. */

import { t } from "../kit/text/strings.js";
import { spoken } from "./sentences.js";

/** A tile, where it matters which row it is in. @param {Rules} rules @param {number} tile */
export const tileName = (rules, tile) => `${spoken(rules, [tile])}`;

/** Tiles to shut, or a number of dice. @param {Rules} rules @param {number[] | number} choice */
export const choiceName = (rules, choice) =>
  typeof choice === "number"
    ? t("choice.dice", { count: choice })
    : choice.map((tile) => tileName(rules, tile)).join(" + ");
