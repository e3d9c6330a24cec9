/** How good each decision was, in a word. */

import { el } from "../../kit/dom.js";
import { t } from "../../kit/text/strings.js";

const LABELS = /** @type {const} */ (["best", "close", "slip", "blunder"]);

/** Hard's play for the win may cost something, and is still no mistake. @param {Decision} decision */
export const isMistake = ({ cost, for_the_win }) => cost > 0 && !for_the_win;

/** @param {Decision["label"]} label @param {string} [words] */
export const badge = (label, words = t(`review.label.${label}`)) =>
  el("span", { class: `badge ${label}` }, words);

/** How many decisions have each label. @param {Decision[]} decisions */
export function tally(decisions) {
  const judged = decisions.filter((each) => !each.cost || isMistake(each));
  const badges = LABELS.flatMap((label) => {
    const count = judged.filter((each) => each.label === label).length;
    return count ? [badge(label, t(`review.tally.${label}`, { count })), " "] : [];
  });
  return badges.length > 0 && el("p", { class: "badges" }, ...badges);
}
