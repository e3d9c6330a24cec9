/** A leaderboard on the slate. */

import { p, pager, slate } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { oneTo } from "../../kit/numbers.js";
import { format, t } from "../../kit/text/strings.js";

/** @param {Standing} standing @param {number[]} least The best of each round. */
function line({ rank, name, points, mine, penalties }, least) {
  const who = el("th", { scope: "row" }, el("bdi", { translate: "no" }, name));
  if (mine) who.append(el("span", { class: "unseen" }, ` ${t("board.you")}`));
  const cells = [...(penalties ?? []), points].map((number, round) =>
    el("td", { class: number === least[round] && "best" }, format(number)),
  );
  return el("tr", { class: mine && "mine" }, el("td", {}, format(rank)), who, ...cells);
}

/** @param {Board} board @param {Challenge} challenge */
export function standings({ entries, me, page, pages }, { day, seed }) {
  const rows = [...entries];
  if (me && !entries.some((entry) => entry.mine)) {
    rows.splice(page > 1 && me.rank <= entries[0]?.rank ? 0 : rows.length, 0, me);
  }
  const least = (me?.penalties ?? []).map((_, round) =>
    Math.min(...rows.map((row) => row.penalties?.[round] ?? 0)),
  );
  const rounds = oneTo(least.length).map(format);
  const headings = [
    t("board.column.rank"),
    t("board.column.name"),
    ...rounds,
    t("board.column.points"),
  ];
  const node = slate(
    t("board.caption"),
    headings,
    rows.map((row) => line(row, least)),
  );
  node.classList.add("standings");
  if (!rows.length) node.append(p(t(seed ? "board.empty.closed" : "board.empty")));
  if (rounds.length) node.append(p(t("board.compare")));
  if (pages > 1) {
    /** @param {number} to */
    const address = (to) => to >= 1 && to <= pages && `${location.pathname}?page=${to}`;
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
