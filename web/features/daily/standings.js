/** A leaderboard on the slate. */

import { joined } from "../../game/sentences.js";
import { p, pager, slate } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { sum } from "../../kit/numbers.js";
import { here } from "../../kit/screens/address.js";
import { format, t } from "../../kit/text/strings.js";

/** What a round scores in a match, less what it leaves open. */
const FULL_ROUND = 100;

/** Each round's points and any bonus, which add up to the score.
 * @param {number[]} penalties @param {number} points @param {number[]} least The best of each round. */
function rounds(penalties, points, least) {
  const scored = penalties.map((left) => FULL_ROUND - left);
  const parts = scored.map((each, round) =>
    el("span", { class: penalties[round] === least[round] && "best" }, format(each)),
  );
  const bonus = points - sum(scored);
  if (bonus) parts.push(el("span", {}, `+${format(bonus)}`));
  return el("small", { class: "rounds" }, ...parts.flatMap((part) => [" ", part]));
}

/** @param {Standing} standing @param {number[]} least */
function line({ rank, name, points, mine, penalties }, least) {
  const who = el(
    "th",
    { scope: "row" },
    el("bdi", { translate: "no" }, name),
    mine && el("span", { class: "unseen" }, ` ${t("board.you")}`),
    penalties && rounds(penalties, points, least),
  );
  const [first, last] = [rank, points].map((number) => el("td", {}, format(number)));
  return el("tr", { class: mine && "mine" }, first, who, last);
}

/** @param {Board} board @param {Challenge} challenge */
export function standings({ entries, me, page, pages }, { day, seed }) {
  const rows = [...entries];
  if (me && !entries.some((entry) => entry.mine)) {
    rows.splice(page > 1 && me.rank <= entries[0]?.rank ? 0 : rows.length, 0, me);
  }
  if (!rows.length) {
    const why = p(t(seed ? "board.empty.closed" : "board.empty"));
    return el("section", { class: "slate" }, el("h2", {}, t("board.caption")), why);
  }
  // Alone, every round would be the best.
  const least = (rows.length > 1 ? (me?.penalties ?? []) : []).map((_, round) =>
    Math.min(...rows.map((row) => row.penalties?.[round] ?? 0)),
  );
  const headings = [t("board.column.rank"), t("board.column.name"), t("board.column.points")];
  const node = slate(
    t("board.caption"),
    headings,
    rows.map((row) => line(row, least)),
  );
  node.classList.add("standings");
  const notes = [me?.penalties && t("board.rounds"), least.length && t("board.compare")];
  node.append(p(joined(t("board.better"), ...notes)));
  if (pages > 1) {
    /** @param {number} to */
    const address = (to) => to >= 1 && to <= pages && `${here().pathname}?page=${to}`;
    const [before, after] = [address(page - 1), address(page + 1)];
    const turner = pager(
      t("board.page", { page, pages }),
      [t("pager.before"), before],
      [t("pager.after"), after],
    );
    // With ids, the arrows keep the focus when the board is drawn again.
    for (const [side, arrow] of [...turner.querySelectorAll("a")].entries())
      arrow.id = `turn-${side}`;
    node.append(turner);
  }
  if (day) node.append(p(t("board.trust")));
  return node;
}
