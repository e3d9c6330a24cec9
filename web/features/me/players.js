/** Who plays at a table, and whose turn it is, as a row's small print. */

import { isYou, nameOf, subjectOf } from "../../game/seats/names.js";
import { format, t } from "../../kit/text/strings.js";

const MOST_LISTED = 4;

/** @typedef {{seats: Api.ListedSeat[]}} Seated */

/** Seats are named from these fields alone. @param {Seated} table */
const asGame = (table) => /** @type {Game} */ (table);

/** As in "Ann, Bo and Computer". @param {Seated} table */
export function playersOf(table) {
  const names = table.seats.flatMap((seat, at) => (seat.open ? [] : nameOf(asGame(table), at)));
  if (names.length <= MOST_LISTED) return format(names);
  const shown = names.slice(0, MOST_LISTED - 1);
  return format([...shown, t("me.players.more", { count: names.length - shown.length })]);
}

/** The date stays in one piece. @param {Seated} table @param {string} date */
export const withPlayers = (table, date) =>
  `${playersOf(table)} · ${date.replaceAll(" ", "\u00a0")}`;

/** @param {Api.Unfinished} table */
export function turnOf(table) {
  const { seats, turn, your_turn } = table;
  const count = seats.filter((seat) => seat.open).length;
  if (count) return t("me.turn.vacant", { count });
  if (turn === null) return t(your_turn ? "me.turn.you" : "me.unfinished");
  if (isYou(asGame(table), turn)) return t("me.turn.you");
  return t("me.turn.other", { name: subjectOf(asGame(table), turn) });
}
