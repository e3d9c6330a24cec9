/** Small pictures of dice and boxes. */

import { allTiles, numberOn, opposite } from "../../game/tiles.js";
import { svg } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { oneTo } from "../../kit/numbers.js";
import { format } from "../../kit/text/strings.js";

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
 * A picture only: the words beside it must say what it shows. Tiles are given by their ids.
 * @param {{tiles: number, rows?: number, open?: number[], picked?: number[], dice?: number[]}} position
 */
export function sketch({ tiles, rows = 1, open = allTiles({ tiles, rows }), picked = [], dice }) {
  /** @param {number} tile */
  const leaf = (tile) =>
    open.includes(tile)
      ? el("b", { class: picked.includes(tile) && "picked" }, `${numberOn({ tiles }, tile)}`)
      : el("b", { class: "shut" });
  const places = oneTo(tiles).map((front) =>
    rows === 1
      ? leaf(front)
      : el("span", { class: "file" }, leaf(opposite({ tiles }, front)), leaf(front)),
  );
  const attributes = { class: "sketch", "aria-hidden": "true", translate: "no" };
  return el("div", attributes, ...places, dice ? faces(dice) : null);
}
