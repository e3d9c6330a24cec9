/** A seat's name on a slate, where a long one is cut short but its number is not. */

import { el } from "../kit/dom.js";
import { labelOf } from "./seat-names.js";

/** @param {Game} game @param {number} seat */
export function nameTag(game, seat) {
  const { name, number } = labelOf(game, seat);
  const tag = el("bdi", { translate: "no" }, name);
  return number ? el("span", { class: "numbered" }, tag, number) : tag;
}
