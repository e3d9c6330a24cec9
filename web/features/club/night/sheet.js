/** The night in chalk: every box, and how the players stand. */

import { grid, p } from "../../../kit/cards/cards.js";
import { el } from "../../../kit/dom.js";
import { oneTo } from "../../../kit/numbers.js";
import { decimal } from "../../../kit/text/notation.js";
import { format, t } from "../../../kit/text/strings.js";
import { cell, nameOf, nameTag, ranking } from "../parts.js";
import { withArrows } from "./arrows.js";
import { roundsPlayed } from "./rows.js";

/** @typedef {import("../parts.js").Club} Club */
/** @typedef {import("./rows.js").Cell} Cell */

/**
 * For a keeper each cell is a button, and there is always an empty round to come.
 * @param {Club} club @param {import("./rows.js").Row[]} rows
 * @param {{at?: Cell, choose(cell: Cell): void} | null} entering
 */
export function sheetTable(club, rows, entering) {
  const wanted = Math.max(roundsPlayed(rows) + (entering ? 1 : 0), entering?.at?.round ?? 1);
  const rounds = oneTo(Math.min(wanted, club.box.most_rounds));
  /** @param {import("./rows.js").Row} row @param {number} round */
  function box(row, round) {
    const [penalty, { member }] = [row.penalties[round - 1] ?? null, row];
    if (!entering) return cell(penalty);
    const [text, unsent] = [penalty === null ? "" : format(penalty), row.unsent.has(round)];
    const words = [
      t("night.cell", { name: nameOf(club, row), round }),
      text,
      unsent && t("night.unsent"),
    ];
    const attributes = {
      id: `box-${member}-${round}`,
      class: unsent && "unsent",
      "aria-label": words.filter(Boolean).join(", "),
      "aria-current": entering.at?.member === member && entering.at.round === round,
      onclick: () => entering.choose({ member, round }),
    };
    return el("td", {}, el("button", attributes, text));
  }
  const lines = rows.map((row) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, nameTag(club, row)),
      ...rounds.map((round) => box(row, round)),
    ),
  );
  return withArrows(grid(null, [t("night.round"), ...rounds.map(format)], lines));
}

/** @param {Club} club @param {Api.Night} night */
export function nightStandings(club, { standings }) {
  const headings = /** @type {const} */ (["boxes", "mean", "points"]).map((name) =>
    t(`club.column.${name}`),
  );
  const node = ranking(club, t("night.standings"), standings, headings, (row) =>
    [row.boxes, decimal(row.mean, 2), row.points].map((each) => cell(each)),
  );
  node.append(p(t("club.better")));
  if (standings.some((row) => !row.rank)) node.append(p(t("night.unranked")));
  return node;
}
