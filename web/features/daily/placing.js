/** Where a player stands among the others, in a sentence. */

import { percent } from "../../kit/text/notation.js";
import { t } from "../../kit/text/strings.js";

/** Null where there is nothing to add to their rank: alone, or ahead of nobody. @param {Board} board */
export function placing({ me, percentile, spread }) {
  if (!me || percentile === null) return null;
  const count = (spread?.find(({ points }) => points === me.points)?.players ?? 1) - 1;
  if (me.rank === 1) return count ? t("board.top.shared", { count }) : t("board.top");
  return percentile ? t("board.ahead", { percent: percent(percentile / 100) }) : null;
}
