/** Every seat's score in every round, on as many slates as it takes to fit a phone. */

import { columnsOf, figureIn } from "../../../game/rounds.js";
import { ranked } from "../../../game/seats/standings.js";
import { traitsOf } from "../../../game/traits.js";
import { p, slate } from "../../../kit/cards/cards.js";
import { el } from "../../../kit/dom.js";
import { format, t } from "../../../kit/text/strings.js";
import { aimOf } from "../../../widgets/name-tag.js";
import { smallBox } from "../sides.js";
import { columnHeading, scoredIn, scoreHeading, seatRow, tally, whichIsBetter } from "./tally.js";

/** @typedef {import("./tally.js").Column} Column @typedef {import("./tally.js").Tallied} Tallied */

/** In characters: the room beside the names, and what a heading takes of it. */
const ROOM = { narrow: 19, wide: 48 };
const HEADING = { round: 2, playOff: 5, score: 5 };
const wide = matchMedia("(min-width: 40rem)");

/** @param {Game} game @param {number} shown */
export function scoreSheet(game, shown) {
  const rows = ranked(tally(game, shown));
  const { boxes } = traitsOf(game);
  const playing = (game.events[shown] ?? game.turn)?.seat;
  /** @param {string | null} caption @param {Child[]} headings @param {(row: Tallied) => (Node | string)[]} cells */
  const chalked = (caption, headings, cells) =>
    slate(
      caption,
      headings,
      rows.map((row) => seatRow(game, row, playing, ...cells(row))),
    );
  /** @param {Child[]} headings @param {(row: Tallied) => (Node | string)[]} cells */
  function standings(headings, cells) {
    const node = chalked(null, [...headings, scoreHeading(game, shown)], (row) => [
      ...cells(row),
      el("b", {}, format(row.score)),
    ]);
    node.append(p(whichIsBetter(game, shown)));
    if (boxes === "fresh" && rows.some((row) => row.out)) node.append(p(t("scores.lasting")));
    return node;
  }

  const name = t("scores.name");
  if (boxes === "shared") return [standings([name, t("aim.title")], (row) => [aimOf(row.seat)])];
  if (boxes === "own")
    return [standings([name, t("scores.box")], (row) => [smallBox(game, row.seat, row.open)])];

  const columns = columnsOf(game, shown);
  /** @param {Column[]} some */
  const headings = (some) => [t("slate.round"), ...some.map(columnHeading)];
  /** @param {Column[]} some */
  const cells = (some) => (/** @type {Tallied} */ row) => some.map((each) => scoredIn(row, each));
  const room = ROOM[wide.matches ? "wide" : "narrow"];
  const scoreWidth = Math.max(HEADING.score, ...rows.map((row) => format(row.score).length)) + 1;
  const blocks = inBlocks(columns, rows, room);
  if (blocks.length === 1 && blocks[0].used + scoreWidth <= room)
    return [standings(headings(columns), cells(columns))];
  return [
    standings([name], () => []),
    ...blocks.map(({ some }) => chalked(captionOf(some), headings(some), cells(some))),
  ];
}

/** @param {Column[]} columns @param {Tallied[]} rows @param {number} room */
function inBlocks(columns, rows, room) {
  /** @type {{some: Column[], used: number}[]} */
  const blocks = [];
  for (const column of columns) {
    const figures = rows.map((row) => figureIn(row, column).length);
    const width = Math.max(HEADING[column.play_off ? "playOff" : "round"], ...figures) + 1;
    const last = blocks.at(-1);
    if (last && last.used + width <= room)
      Object.assign(last, { some: [...last.some, column], used: last.used + width });
    else blocks.push({ some: [column], used: width });
  }
  return blocks;
}

/** @param {Column[]} columns */
function captionOf(columns) {
  const [first, last] = [columns[0].round, columns[columns.length - 1].round];
  return first === last ? t("scores.round", { first }) : t("scores.rounds", { first, last });
}
