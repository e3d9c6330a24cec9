/** The slate at a table. Short of room, it shows whose turn it is, the leader and you. */

import { byId, changed, el, oneTo } from "../dom.js";
import { nameCell, penalties, ranked, scoreHeading, tally } from "../parts/tally.js";
import { format, t } from "../strings.js";

const ROOM_FOR_ROUNDS = 15;
const roomy = matchMedia("(min-height: 50rem)");
const sideways = matchMedia("(min-aspect-ratio: 4 / 3) and (min-height: 24rem)");

const slate = el("div", { id: "scores", class: "slate", hidden: true });
byId("slate").after(slate);

/** @param {Sitting} sitting @param {Scene} scene */
export function drawScores({ game, shown, mode }, scene) {
  const table = mode?.name === "table";
  slate.hidden = !table;
  const room = roomy.matches ? 6 : sideways.matches ? 4 : 3;
  const playing = scene.phase === "result" ? -1 : scene.seat;
  if (!table || !changed(slate, `${game.id} ${game.seq} ${shown} ${playing} ${room}`)) return;

  const rows = tally(game, game.events.slice(0, shown));
  const order = ranked(rows).map((row) => row.seat);
  const mine = order.filter((seat) => game.seats[seat].mine);
  const chosen = [...new Set([scene.seat, order[0], ...mine, ...order])].slice(0, room);
  // The latest rounds, as many as their numbers leave room for.
  const widest = Math.max(2, ...rows.map((row) => format(Math.abs(row.score)).length));
  const columns = Math.floor(ROOM_FOR_ROUNDS / (widest + 1)) - 1;
  const last = Math.max(scene.round, Math.min(columns, game.rounds ?? columns));
  const long = game.format === "long";
  const rounds = long || columns < 1 ? [] : oneTo(last).slice(-columns);

  const lines = rows
    .filter((row) => chosen.includes(row.seat))
    .map((row) => {
      const cells = rounds.map((round) =>
        penalties(row.boxes.filter((box) => box.round === round).slice(-1), ""),
      );
      if (long) cells.push(t(`table.aim.${row.seat}`));
      const state = { class: row.seat === playing ? "playing" : row.out && "out" };
      return el(
        "tr",
        state,
        nameCell(game, row),
        ...[...cells, format(row.score)].map((text) => el("td", {}, text)),
      );
    });
  const more = el(
    "a",
    { href: `/games/${game.id}/scores` },
    rows.length > room ? t("table.scores", { count: rows.length }) : `${t("slate.caption")} ›`,
  );
  const headings = [
    more,
    ...(long ? [t("table.column.aim")] : rounds.map(format)),
    scoreHeading(game),
  ];
  const head = el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)));
  const focused = slate.contains(document.activeElement);
  slate.replaceChildren(
    el(
      "table",
      { "aria-label": t("slate.caption") },
      el("thead", {}, head),
      el("tbody", {}, ...lines),
    ),
  );
  if (focused) more.focus();
}
