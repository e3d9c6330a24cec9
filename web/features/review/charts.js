/** Luck and cost in chalk: throw by throw for a seat, and in all for every seat. */

import { amount } from "../../game/amounts.js";
import { nameOf } from "../../game/seats/names.js";
import { p, row, slate } from "../../kit/cards/cards.js";
import { decimal } from "../../kit/text/notation.js";
import { t } from "../../kit/text/strings.js";
import { nameTag } from "../../widgets/name-tag.js";
import { chart } from "../../widgets/pictures/chart.js";

const KINDS = /** @type {const} */ (["luck", "cost"]);
const COLUMNS = /** @type {const} */ (["who", "luck", "cost", "best"]);

/** A phone's chart has no room for more. */
const MOST_POINTS = 200;

/** @param {Rules} rules */
const unitOf = ({ scoring }) => t(scoring === "count" ? "review.in.tiles" : "review.in.numbers");

/** @param {Review} review @param {number} seat @param {"luck" | "cost"} kind */
function running({ throws }, seat, kind) {
  const totals = [0];
  for (const each of throws.filter((each) => each.seat === seat)) {
    totals.push(totals[totals.length - 1] + (kind === "luck" ? each.luck : -each.cost));
  }
  const step = Math.ceil(totals.length / MOST_POINTS);
  return totals.filter((_, at) => at % step === 0 || at === totals.length - 1);
}

/** Null for a single throw, which the summary has told in full.
 * @param {Game} game @param {Review} review @param {number} seat */
export function throwByThrow(game, review, seat) {
  if (review.throws.filter((each) => each.seat === seat).length < 2) return null;
  const lines = KINDS.map((style) => ({ values: running(review, seat, style), style }));
  // One scale for every seat, so that their luck can be compared by eye.
  const range = game.seats.flatMap((_, each) =>
    KINDS.flatMap((kind) => running(review, each, kind)),
  );
  const { luck, cost } = review.seats[seat];
  const key = t(luck < 0 ? "review.key.unlucky" : "review.key.lucky", {
    luck: amount(game.rules, Math.abs(luck)),
    cost: amount(game.rules, cost),
  });
  const title = t("review.chart", { name: nameOf(game, seat) });
  const forTheWin = review.decisions.some(
    (each) => each.seat === seat && each.cost && each.for_the_win,
  );
  return chart(title, lines, key, forTheWin ? `${key} ${t("review.for-the-win")}` : key, range);
}

/** @param {Game} game @param {Review} review @param {number[]} seats */
export function accounts(game, review, seats) {
  const rows = seats.map((seat) => {
    const { luck, cost, best, decisions } = review.seats[seat];
    const share = decisions ? t("review.share", { best, decisions }) : "–";
    return row(nameTag(game, seat), decimal(luck), decimal(cost, cost && cost < 1 ? 2 : 1), share);
  });
  const headings = COLUMNS.map((column) => t(`review.column.${column}`));
  const node = slate(null, headings, rows);
  node.classList.add("accounts");
  node.append(p(t("review.columns", { unit: unitOf(game.rules) })));
  return node;
}
