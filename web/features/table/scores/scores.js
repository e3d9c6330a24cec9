/** All of a table's scores, its rules, and a way to step away from it and come back. */

import { sitAt } from "../../../box/scene.js";
import { state, views } from "../../../box/sitting.js";
import { describeTable, loadSettings } from "../../../game/rules/settings.js";
import { nameOf } from "../../../game/seats/names.js";
import { plays } from "../../../game/seats/seated.js";
import { recent } from "../../../hosts/bookmarks.js";
import { follow } from "../../../hosts/follow.js";
import { host, isOnDevice } from "../../../hosts/host.js";
import { card, fold, link, p, stack } from "../../../kit/cards/cards.js";
import { changed, el } from "../../../kit/dom.js";
import { button, outcomeLine, reporting } from "../../../kit/forms/forms.js";
import { here } from "../../../kit/screens/address.js";
import { go } from "../../../kit/screens/router.js";
import { t } from "../../../kit/text/strings.js";
import { awaySeats, swap, takeBackLabel } from "../stand-ins.js";
import { mode } from "../table.js";
import { scoreSheet } from "./score-sheet.js";

/** @param {string} id @returns {Promise<Sheet>} */
export default async function scores(id) {
  const [game] = await Promise.all([host.read(id), loadSettings()]);
  const sheet = el("div", { id: "score-sheet", class: "stack" });
  /** Only what the box has shown, which plays on behind this screen. @param {Sitting} sitting */
  const draw = ({ game: known, shown }) => {
    if (known.id === id && changed(sheet, `${known.seq} ${shown}`))
      sheet.replaceChildren(...scoreSheet(known, shown));
  };
  const behind = state.sitting;
  const upToDate = behind?.game.id === id && (game.online || behind.game.seq === game.seq);
  draw(upToDate ? behind : sitAt({ game, mode, host }, recent.get()[id]?.passed));
  return {
    title: t("scores.title"),
    whileShown(signal) {
      if (upToDate) views.add(draw);
      signal.addEventListener("abort", () => views.delete(draw));
      if (game.online) follow(game, (latest) => latest && keepUp(game, latest, upToDate), signal);
    },
    content: [
      comeBack(game),
      sheet,
      stepAway(game),
      card(t("table.rules"), ...describeTable(game)),
      !isOnDevice(id) && link(t("television"), `/games/${id}/to-tv`, true),
    ],
  };
}

/** Shows the box if this player's turn has come, or else any new scores.
 * @param {Game} before @param {Game} game @param {boolean} drawsItself */
function keepUp(before, game, drawsItself) {
  const [now, then] = [game.turn, before.turn];
  const movedOn = now?.seat !== then?.seat || now?.round !== then?.round;
  const called = now && movedOn && plays(game, now.seat);
  if (here().pathname.endsWith("/scores") && (called || (movedOn && !drawsItself)))
    go(called ? `/games/${game.id}` : here().pathname, true);
}

/** A button for each seat, which leads back to the box.
 * @param {Game} game @param {"hand-over" | "take-back"} type @param {number[]} seats
 * @param {(seat: number) => string} label */
function swapping(game, type, seats, label) {
  const line = outcomeLine();
  const controls = seats.map((seat) => {
    const press = reporting(line, async () => {
      await swap(host, game, type, seat);
      await go(`/games/${game.id}`);
    });
    return button(label(seat), press, true);
  });
  return [...controls, line];
}

/** @param {Game} game */
function comeBack(game) {
  const away = awaySeats(game);
  const controls = swapping(game, "take-back", away, (seat) => takeBackLabel(game, seat));
  return away.length > 0 && card(t("scores.returning"), stack(...controls));
}

/** @param {Game} game */
function stepAway(game) {
  const people = game.seats.flatMap((seat, number) => (seat.computer ? [] : [number]));
  const own = people.filter((seat) => plays(game, seat) && !game.seats[seat].out);
  if (!game.turn || people.length < 2 || !own.length) return null;
  const label = (/** @type {number} */ seat) => t("scores.away", { name: nameOf(game, seat) });
  const offer = stack(p(t("scores.away.about")), ...swapping(game, "hand-over", own, label));
  const title = t("scores.leaving");
  return own.length === 1 ? card(title, offer) : card(null, fold(title, offer));
}
