/** A seat on a slate: its name, and what is written beside that. */

import { labelOf } from "../game/seats/names.js";
import { el } from "../kit/dom.js";
import { t } from "../kit/text/strings.js";

/** A long name is cut short, but its number is not. @param {Game} game @param {number} seat */
export function nameTag(game, seat) {
  const { name, number } = labelOf(game, seat);
  const tag = el("bdi", { translate: "no" }, name);
  return number ? el("span", { class: "numbered" }, tag, number) : tag;
}

/** Why a seat's owner is not playing, or else nothing. @param {Game} game @param {number} seat @param {boolean} out */
export function absenceOf({ seats }, seat, out) {
  if (out) return t("seat.note.out");
  return seats[seat].handed_over && t("seat.note.stand-in");
}

/** On a shared box, the first seat shuts and the second reopens. @param {number} seat */
export const aimOf = (seat) => t(seat ? "aim.reopen" : "aim.shut");
