/** The slate at a table. Short of room, it shows whose turn it is, the leader and you. */

import { grid } from "../kit/cards.js";
import { changed, el } from "../kit/dom.js";
import { oneTo } from "../kit/numbers.js";
import { format, t } from "../kit/strings.js";
import { aimOf, penalties, ranked, scoreHeading, seatRow, tally } from "./tally.js";
import { traitsOf } from "./traits.js";

/** In characters. A narrow slate gives up some rounds, rather than its names. */
const ROOM_FOR_ROUNDS = { wide: 15, narrow: 9 };
const narrow = matchMedia("(max-width: 22rem), (min-aspect-ratio: 4 / 3) and (max-width: 54rem)");
const roomy = matchMedia("(min-height: 50rem)");
const sideways = matchMedia("(min-aspect-ratio: 4 / 3) and (min-height: 24rem)");

export const slate = el("div", { id: "scores", class: "slate" });

/** @param {Sitting} sitting @param {Scene} scene */
export function drawScores({ game, shown }, scene) {
  const room = roomy.matches ? 6 : sideways.matches ? 4 : 3;
  const playing = scene.phase === "result" ? -1 : scene.seat;
  if (!changed(slate, `${game.id} ${game.seq} ${shown} ${playing} ${room} ${narrow.matches}`))
    return;

  const rows = tally(game, game.events.slice(0, shown));
  const order = ranked(rows).map((row) => row.seat);
  const mine = order.filter((seat) => game.seats[seat].mine);
  const chosen = [...new Set([scene.seat, order[0], ...mine, ...order])].slice(0, room);
  // The latest rounds, as many as their numbers leave room for.
  const widest = Math.max(2, ...rows.map((row) => format(Math.abs(row.score)).length));
  const columns =
    Math.floor(ROOM_FOR_ROUNDS[narrow.matches ? "narrow" : "wide"] / (widest + 1)) - 1;
  const last = Math.max(scene.round, Math.min(columns, game.rounds ?? columns));
  const aimsOnly = !traitsOf(game).penalties;
  const rounds = aimsOnly || columns < 1 ? [] : oneTo(last).slice(-columns);

  const lines = rows
    .filter((row) => chosen.includes(row.seat))
    .map((row) => {
      const cells = rounds.map((round) =>
        penalties(row.boxes.filter((box) => box.round === round).slice(-1), ""),
      );
      if (aimsOnly) cells.push(aimOf(row.seat));
      return seatRow(game, row, playing, ...cells);
    });
  const more = el(
    "a",
    { href: `/games/${game.id}/scores` },
    rows.length > room ? t("table.scores", { count: rows.length }) : `${t("slate.caption")} ›`,
  );
  const headings = [
    more,
    ...(aimsOnly ? [t("table.column.aim")] : rounds.map(format)),
    scoreHeading(game),
  ];
  const focused = slate.contains(document.activeElement);
  slate.replaceChildren(grid(null, headings, lines));
  slate.children[0].ariaLabel = t("slate.caption");
  if (focused) more.focus();
}
