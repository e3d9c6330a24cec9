/** Every seat, on a slate as tall as the screen. */

import { columnsOf, figureIn } from "../../game/rounds.js";
import { standings } from "../../game/seats/standings.js";
import { countedAt, traitsOf } from "../../game/traits.js";
import { grid, p } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { format, t } from "../../kit/text/strings.js";
import { absenceOf, aimOf, nameTag } from "../../widgets/name-tag.js";
import { smallRack } from "./box.js";

/** In characters. Long numbers leave room for fewer rounds. */
const ROOM_FOR_NUMBERS = 13;

/** @typedef {{heading: string, kind: string, cell: (seat: number) => Child}} Column */

/** @param {Game} game */
export function seatsSlate(game) {
  const waiting = game.status === "waiting";
  const rows = standings(game);
  const ranked = !waiting && new Set(rows.map((row) => row.rank)).size > 1;
  // Boxes that changed places at every throw would be hard to follow.
  if (waiting || (game.turn && game.seats[0].tiles)) rows.sort((a, b) => a.seat - b.seat);
  const columns = waiting ? [] : scoreColumns(game, rows);

  const lines = rows.map(({ seat, rank, score, out, won }) => {
    const placed = ranked && (score !== null || game.result !== null);
    const place = waiting ? format(seat + 1) : placed && format(rank);
    const line = el(
      "tr",
      { "aria-current": seat === game.turn?.seat },
      el("td", { class: "place" }, place),
      el("th", { scope: "row" }, who(game, seat, out)),
      ...columns.map(({ kind, cell }) => el("td", { class: kind }, cell(seat))),
    );
    for (const [look, on] of Object.entries({ out, won })) line.classList.toggle(look, on);
    return line;
  });
  const place = el("span", { class: "unseen" }, t(waiting ? "tv.column.seat" : "tv.column.rank"));
  const headings = [place, t("tv.column.name"), ...columns.map((column) => column.heading)];
  // A shared box has no score once it is over.
  const scored = columns.some(({ kind }) => kind === "score");
  const better = scored ? t(`table.better.${countedAt(game, Boolean(game.result))}`) : null;
  const slate = el("div", { class: "slate" }, grid(better, headings, lines));
  slate.style.setProperty("--seats", `${rows.length}`);
  return slate;
}

/** @param {Game} game @param {number} seat @param {boolean} out */
function who(game, seat, out) {
  if (game.seats[seat].open) return el("div", { class: "name vacant" }, p(t("seat.vacant")));
  const note = absenceOf(game, seat, out);
  return el(
    "div",
    { class: "name" },
    el("p", {}, nameTag(game, seat), note && el("small", {}, ` ${note}`)),
  );
}

/** @param {Game} game @param {ReturnType<typeof standings>} rows @returns {Column[]} */
function scoreColumns(game, rows) {
  const { boxes } = traitsOf(game);
  const scores = new Map(rows.map(({ seat, score }) => [seat, format(score ?? "")]));
  /** @type {Column} */
  const score = {
    heading: t(`table.column.${countedAt(game, Boolean(game.result))}`),
    kind: "score",
    cell: (seat) => scores.get(seat) ?? "",
  };
  if (boxes === "own") {
    /** @param {number} seat */
    const cell = (seat) => smallRack(game, seat);
    return [{ heading: t("rack"), kind: "own", cell }, score];
  }
  if (boxes === "shared") {
    return [{ heading: t("aim.title"), kind: "aim", cell: aimOf }, ...(game.result ? [] : [score])];
  }
  const taken = Math.max(...[...scores.values()].map((text) => text.length));
  return [...roundColumns(game, ROOM_FOR_NUMBERS - Math.max(3, taken)), score];
}

/** The latest rounds that there is room for, and the latest play-off beside its round.
 * @param {Game} game @param {number} room @returns {Column[]} */
function roundColumns(game, room) {
  const endings = game.events.filter((event) => event.ended);
  const stages = columnsOf(game, game.events.length).filter(
    (stage, at, all) => !stage.play_off || at === all.length - 1,
  );
  const widest = Math.max(2, ...endings.map((box) => figureIn({ boxes: [box] }, box).length));
  const count = Math.floor(room / (widest + 1));
  return stages.slice(Math.max(0, stages.length - count)).map((stage) => ({
    heading: stage.play_off
      ? t("table.column.play-off")
      : t("tv.column.round", { round: stage.round }),
    kind: "round",
    cell: (seat) => figureIn({ boxes: endings.filter((box) => box.seat === seat) }, stage),
  }));
}
