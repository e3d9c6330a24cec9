/** Small pictures of dice and boxes. */

import { svg } from "../kit/cards.js";
import { el } from "../kit/dom.js";
import { oneTo } from "../kit/numbers.js";
import { format } from "../kit/strings.js";

/** Each pip is a stroke with no length and round ends. */
const PIPS = [
  "M6 6h0",
  "M3 9h0M9 3h0",
  "M3 9h0M6 6h0M9 3h0",
  "M3 3h0M9 3h0M3 9h0M9 9h0",
  "M3 3h0M9 3h0M6 6h0M3 9h0M9 9h0",
  "M3 3h0M9 3h0M3 6h0M9 6h0M3 9h0M9 9h0",
];

/** @param {number[]} dice */
export function faces(dice) {
  const pictures = dice.map((face) =>
    svg("svg", { viewBox: "0 0 12 12" }, svg("path", { d: PIPS[face - 1] })),
  );
  return el("span", { class: "faces", role: "img", "aria-label": format(dice) }, ...pictures);
}

/**
 * A picture only: the words beside it must say what it shows.
 * @param {{tiles: number, open?: number[], picked?: number[], dice?: number[]}} position
 */
export function sketch({ tiles, open = oneTo(tiles), picked = [], dice }) {
  const leaves = oneTo(tiles).map((tile) =>
    open.includes(tile)
      ? el("b", { class: picked.includes(tile) && "picked" }, `${tile}`)
      : el("b", { class: "shut" }),
  );
  const attributes = { class: "sketch", "aria-hidden": "true", translate: "no" };
  return el("div", attributes, ...leaves, dice ? faces(dice) : null);
}
