/** Penalties and chances in words, never rounded into an untruth. */

import { percent } from "../kit/text/notation.js";
import { format, t } from "../kit/text/strings.js";

export const MOST_PLACES = 3;

/** The solver's own test of a tie. @param {number} one @param {number} other */
export const alike = (one, other) =>
  Math.abs(one - other) <= 1e-12 * Math.max(Math.abs(one), Math.abs(other));

/** @param {number} value @param {number} places */
export const rounded = (value, places) => Number(value.toFixed(places));

/**
 * As in "8.2", or "1.5 tiles" where tiles are counted. Only nothing is shown as 0. A penalty is
 * never called points, since more of those is better, so its sentence must say that it is left open.
 * @param {Pick<Rules, "scoring">} rules @param {number} value @param {number} [places] At least.
 * @returns {string}
 */
export function amount(rules, value, places = value < 1 ? 2 : value < 100 ? 1 : 0) {
  const count = rounded(value, places);
  if (count || !value)
    return rules.scoring === "count" ? t("amount.tiles", { count }) : format(count);
  if (places < MOST_PLACES) return amount(rules, value, places + 1);
  return t("amount.under", { amount: amount(rules, 10 ** -places, places) });
}

/** As in "9.8%". Only what is sure is shown as 0% or 100%. @param {number} share @param {number} places */
export function chance(share, places) {
  const [shown, step] = [rounded(share * 100, places), 10 ** -(places + 2)];
  if (shown === 0 && share) return t("amount.under", { amount: percent(step, places) });
  if (shown === 100 && !alike(share, 1))
    return t("amount.over", { amount: percent(1 - step, places) });
  return percent(shown / 100, places);
}
