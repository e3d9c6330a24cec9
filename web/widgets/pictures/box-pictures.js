/** The boxes that shops sell, seen from above. Every picture is 120 wide and 92 high. */

import { inFull, offered } from "../../game/rules/settings.js";
import { svg } from "../../kit/cards/cards.js";
import { oneTo } from "../../kit/numbers.js";

/** Each box, and the variant that has its tiles. */
export const BOX_VARIANTS = {
  nine: "classic",
  ten: "ten",
  twelve: "full-house",
  "four-sided": "ten",
  "two-rows": "two-rows",
};
/** @typedef {keyof typeof BOX_VARIANTS} Box */
export const BOXES = /** @type {Box[]} */ (Object.keys(BOX_VARIANTS));

/** It needs `loadSettings`. @param {Box} box */
export function rackOf(box) {
  const { tiles, rows } = inFull(offered.variants[BOX_VARIANTS[box]]);
  return { tiles, rows };
}

const SIDES = ["red", "blue", "yellow", "green"];

/** @param {string} kind @param {number} x @param {number} y @param {number} width @param {number} height */
const block = (kind, x, y, width, height, rx = 1.2) =>
  svg("rect", { "data-part": kind, x, y, width, height, rx });

/** Tiles along their rod. @param {number[]} numbers @param {number[]} place Left, top, width and height. */
function row(numbers, [left, top, width, height], kind = "leaf") {
  const pitch = width / numbers.length;
  const leaves = numbers.flatMap((number, at) => {
    const x = left + at * pitch;
    const size = pitch * (number > 9 ? 0.78 : 1);
    const place = { x: x + pitch / 2, y: top + height * 0.42 + size / 3, "font-size": size };
    return [block(kind, x + 0.4, top, pitch - 0.8, height), svg("text", place, `${number}`)];
  });
  return svg("g", {}, block("rod", left - 1, top + height * 0.78, width + 2, 1.4), ...leaves);
}

/** A three and a four. @param {number} x @param {number} y */
function dice(x, y, scale = 1) {
  /** @param {string} transform @param {string} d */
  const die = (transform, d) =>
    svg("g", { transform }, block("ivory", 0, 0, 12, 12, 2.5), svg("path", { d }));
  return svg(
    "g",
    { transform: `translate(${x} ${y}) scale(${scale})` },
    die("translate(-15 -5) rotate(-14)", "M3 9h0M6 6h0M9 3h0"),
    die("translate(5 -6) rotate(18)", "M3 3h0M9 3h0M3 9h0M9 9h0"),
  );
}

/** @param {number} x @param {number} y @param {number} width @param {number} height */
const tray = (x, y, width, height) => [
  block("frame", x, y, width, height, 5),
  block("cloth", x + 4.5, y + 4.5, width - 9, height - 9, 2),
];

/** @param {number} tiles @param {number} rows */
function oneSided(tiles, rows) {
  const width = Math.min(118, 24 + tiles * 8.4);
  const [left, inner] = [(120 - width) / 2, width - 11];
  const front = rows > 1 ? 27 : 12;
  return [
    ...tray(left, 6, width, 80),
    block("well", left + 4.5, 10.5, width - 9, front + 13),
    ...(rows > 1 ? [row(oneTo(tiles).reverse(), [left + 5.5, 12, inner, 19], "leaf behind")] : []),
    row(oneTo(tiles), [left + 5.5, front, inner, 21]),
    block("frame", left + 3, front + 23, width - 6, 3),
    dice(60, rows > 1 ? 67 : 60),
  ];
}

/** @param {number} tiles */
function fourSided(tiles) {
  const sides = SIDES.map((colour, side) =>
    svg(
      "g",
      { transform: `rotate(${side * 90} 60 46)` },
      block("well", 31, 73.5, 58, 13),
      row(oneTo(tiles), [32, 74.5, 56, 11], `leaf ${colour}`),
    ),
  );
  return [
    block("frame", 15, 1, 90, 90, 5),
    block("cloth", 34, 20, 52, 52, 2),
    ...sides,
    dice(60, 46, 0.9),
  ];
}

/** @param {Box} box */
export function picture(box) {
  const { tiles, rows } = rackOf(box);
  const parts = box === "four-sided" ? fourSided(tiles) : oneSided(tiles, rows);
  return svg(
    "svg",
    { class: "box-picture", viewBox: "0 0 120 92", "aria-hidden": "true" },
    ...parts,
  );
}
