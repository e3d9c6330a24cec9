/** All of a table's scores, its rules, and a way to step away from it. */

import { act, readGame } from "../api.js";
import { el } from "../dom.js";
import { refresh } from "../intents.js";
import { card, fold, p, slate } from "../parts/cards.js";
import { button, outcomeLine, reporting } from "../parts/forms.js";
import { describeTable } from "../parts/house-rules.js";
import { listen } from "../parts/stream.js";
import { nameCell, penalties, ranked, scoreHeading, tally } from "../parts/tally.js";
import { go } from "../router.js";
import { plays, state } from "../state.js";
import { format, loadStrings, t } from "../strings.js";
import { nameOf } from "../words.js";

/** @param {string} id @returns {Promise<Sheet>} */
export default async function scores(id) {
  const [game] = await Promise.all([
    readGame(id),
    loadStrings("table"),
    loadStrings("house-rules"),
  ]);
  const rows = ranked(tally(game, game.events)).map((row) => {
    const boxes = el(
      "td",
      { class: "boxes" },
      game.format === "long" ? t(`table.aim.${row.seat}`) : penalties(row.boxes, " · "),
    );
    const look = { class: row.seat === game.turn?.seat ? "playing" : row.out && "out" };
    return el("tr", look, nameCell(game, row), boxes, el("td", {}, format(row.score)));
  });
  return {
    title: t("scores.title"),
    whileShown: game.online ? () => listen(id, (seq) => seq > game.seq && keepUp(game)) : undefined,
    content: [
      slate(null, [t("scores.name"), t("scores.boxes"), scoreHeading(game)], rows),
      stepAway(game),
      card(t("scores.rules"), ...describeTable(game)),
    ],
  };
}

/** Shows the new scores, or the box if this player's turn has come. @param {Game} before */
async function keepUp(before) {
  const game = await readGame(before.id);
  const called = game.turn && game.turn.seat !== before.turn?.seat && plays(game, game.turn.seat);
  const news = game.events.slice(before.events.length).some((event) => event.ended);
  if (location.pathname.endsWith("/scores") && (called || news))
    go(called ? `/games/${game.id}` : location.pathname, true);
}

/** @param {Game} game */
function stepAway(game) {
  const people = game.seats.flatMap((seat, number) => (seat.computer ? [] : [number]));
  const own = people.filter((seat) => plays(game, seat));
  if (!game.turn || people.length < 2 || !own.length) return null;
  const line = outcomeLine();
  const controls = own.map((seat) => {
    const handOver = reporting(line, async () => {
      await act(await readGame(game.id), { type: "hand-over", seat });
      await go(`/games/${game.id}`);
      refresh(state.sitting);
    });
    return button(t("scores.away", { name: nameOf(game, seat) }), handOver, true);
  });
  if (own.length === 1)
    return card(t("scores.leaving"), p(t("scores.away.about")), ...controls, line);
  return card(
    null,
    fold(
      t("scores.leaving"),
      el("div", { class: "stack" }, p(t("scores.away.about")), ...controls, line),
    ),
  );
}
