/** All of a table's scores, its rules, and a way to step away from it. */

import { server } from "../box/host.js";
import { describeTable } from "../box/house-rules.js";
import { plays } from "../box/scene.js";
import { nameOf } from "../box/seat-names.js";
import { listen } from "../box/stream.js";
import { card, fold, p, slate, stack } from "../kit/cards.js";
import { el } from "../kit/dom.js";
import { button, outcomeLine, reporting } from "../kit/forms.js";
import { go } from "../kit/router.js";
import { t } from "../kit/strings.js";
import { aimOf, penalties, ranked, scoreHeading, seatRow, tally } from "./tally.js";
import { traitsOf } from "./traits.js";

/** @param {string} id @returns {Promise<Sheet>} */
export default async function scores(id) {
  const game = await server.read(id);
  const rows = ranked(tally(game, game.events)).map((row) => {
    const boxes = traitsOf(game).penalties ? penalties(row.boxes, " · ") : aimOf(row.seat);
    return seatRow(game, row, game.turn?.seat, el("span", { class: "boxes" }, boxes));
  });
  return {
    title: t("scores.title"),
    whileShown: (signal) =>
      game.online && listen(id, (seq) => seq > game.seq && keepUp(game), signal),
    content: [
      slate(null, [t("scores.name"), t("scores.boxes"), scoreHeading(game)], rows),
      stepAway(game),
      card(t("scores.rules"), ...describeTable(game)),
    ],
  };
}

/** Shows the new scores, or the box if this player's turn has come. @param {Game} before */
async function keepUp(before) {
  const game = await server.read(before.id);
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
      await server.act(await server.read(game.id), { type: "hand-over", seat });
      await go(`/games/${game.id}`);
    });
    return button(t("scores.away", { name: nameOf(game, seat) }), handOver, true);
  });
  const offer = stack(p(t("scores.away.about")), ...controls, line);
  const title = t("scores.leaving");
  return own.length === 1 ? card(title, offer) : card(null, fold(title, offer));
}
