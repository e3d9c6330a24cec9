/** Finished tables, each opening to its standings. */

import { isYou, subjectOf } from "../../game/seats/names.js";
import { standings } from "../../game/seats/standings.js";
import { traitsOf } from "../../game/traits.js";
import { link, p, slate, stack } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { localTime } from "../../kit/text/notation.js";
import { format, named, t } from "../../kit/text/strings.js";
import { nameTag } from "../../widgets/name-tag.js";
import { playersOf } from "./players.js";
import { withWherePlayed } from "./rows.js";

const MOST_NAMED = 2;

/** @param {MyGames["tables"][0]} table */
export function tableRow({ finished_at, game: scored }) {
  const game = { ...scored, events: [] };
  const title = el("b", {}, `${named("format", game.format)}, ${localTime(finished_at)}`);
  const smallPrint = [playersOf(game), withWherePlayed(game, outcome(game))];
  return el(
    "details",
    { class: "past-table" },
    el("summary", {}, title, ...smallPrint.flatMap((line) => [" ", el("span", {}, line)])),
    stack(finalSlate(game), link(t("me.table.open"), `/games/${game.id}`, true)),
  );
}

/** @param {Game} game */
function outcome(game) {
  const winners = game.result?.winners ?? [];
  if (!winners.length) return t("me.table.nobody");
  if (winners.length > MOST_NAMED) return t("me.table.shared.many", { count: winners.length });
  const names = winners.map((seat) => subjectOf(game, seat));
  if (names.length > 1) return t("me.table.shared", { names });
  return isYou(game, winners[0]) ? t("me.table.you") : t("me.table.won", { name: names[0] });
}

/** @param {Game} game */
function finalSlate(game) {
  const { score: kind, boxes } = traitsOf(game);
  const column = kind === "to-go" ? boxes === "own" && "total" : kind;
  // Lasting longer ranks above a lower total, which would look wrong without the rounds.
  const lasting = boxes === "fresh" && game.seats.some((seat) => seat.out);
  const rows = standings(game).map(({ seat, rank, score, played }) =>
    el(
      "tr",
      { class: isYou(game, seat) && "mine" },
      el("td", {}, format(rank)),
      el("th", { scope: "row" }, nameTag(game, seat)),
      lasting && el("td", {}, format(played)),
      column && el("td", {}, format(score ?? "–")),
    ),
  );
  const headings = [t("me.column.rank"), t("me.column.name")];
  if (lasting) headings.push(t("me.column.rounds"));
  if (column) headings.push(t(`me.column.${column}`));
  const node = slate(null, headings, rows);
  node.classList.add("standings");
  if (column && rows.length > 1) node.append(p(t(`me.better.${lasting ? "rounds" : column}`)));
  return node;
}
