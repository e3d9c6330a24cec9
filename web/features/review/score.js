/** A match's score, and how it follows from what was left open. */

import { nameOf } from "../../game/seats/names.js";
import { figure, figures, stack } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { format, t } from "../../kit/text/strings.js";

/** Null at a table. @param {Game} game @param {number} seat Whose sum is shown. */
export function score(game, seat) {
  if (!game.level) return null;
  const both = game.seats.map((each, at) =>
    figure(format(each.points ?? 0), t("review.points", { name: nameOf(game, at) })),
  );
  // The slate shows no bonus, so the other side's needs its sum too.
  const others = game.seats.flatMap(({ bonus }, at) =>
    at !== seat && bonus
      ? t("review.score.of", { name: nameOf(game, at), sum: sumOf(game, at) })
      : [],
  );
  const sums = [sumOf(game, seat), ...others];
  return stack(
    figures(...both),
    ...sums.map((sum) => el("p", { class: "aside centred score-sum" }, sum)),
  );
}

/** @param {Game} game @param {number} seat */
function sumOf(game, seat) {
  const { total: left, ...own } = game.seats[seat];
  const [points, bonus] = [own.points ?? 0, own.bonus ?? 0];
  const end = !bonus ? "loss" : game.result?.winners.length === 1 ? "win" : "draw";
  return t(`review.score.${end}`, { full: points - bonus + left, left, bonus, points });
}
