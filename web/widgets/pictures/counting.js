/** Things to count, in chalk. */

import { written } from "../../game/number-sentences.js";
import { svg } from "../../kit/cards/cards.js";
import { oneTo, sum } from "../../kit/numbers.js";
import { t } from "../../kit/text/strings.js";

const [WIDTH, HEIGHT] = [320, 64];
const FACES = 6;

/** Where each face has its pips, on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 3, 6, 2, 5, 8]];

/** @param {number} cx @param {number} cy @param {number} r @param {number} group */
const dot = (cx, cy, r, group) =>
  svg("circle", { cx, cy, r, class: group % 2 ? "dot second" : "dot" });

/** @param {number[]} groups @param {number} crossed */
function pips(groups, crossed) {
  const step = Math.min(HEIGHT + 8, WIDTH / groups.length);
  const side = step - 10;
  return groups.flatMap((count, group) => {
    const [x, y] = [(WIDTH - step * groups.length) / 2 + step * group + 5, (HEIGHT - side) / 2];
    const marks = PIPS[count].flatMap((place, at) => {
      const [cx, cy] = [
        x + side * (0.22 + 0.28 * (place % 3)),
        y + side * (0.22 + 0.28 * Math.floor(place / 3)),
      ];
      if (at < count - crossed) return dot(cx, cy, side / 9.5, group);
      return svg("path", { class: "cross", d: `M${cx - 5} ${cy - 5}l10 10m0-10-10 10` });
    });
    return [svg("rect", { x, y, width: side, height: side, rx: 8 }), ...marks];
  });
}

/** @param {number[]} groups */
function frames(groups) {
  const dots = groups.flatMap((count, group) => Array(count).fill(group));
  const count = Math.ceil(sum(groups) / 10);
  const cell = Math.min(29, (WIDTH / count - 10) / 5);
  const step = cell * 5 + 10;
  return oneTo(count * 10).flatMap((_, at) => {
    const x = (WIDTH - step * count) / 2 + 5 + step * Math.floor(at / 10) + cell * (at % 5);
    const y = HEIGHT / 2 - (at % 10 < 5 ? cell : 0);
    const square = svg("rect", { x, y, width: cell, height: cell });
    return at < dots.length
      ? [square, dot(x + cell / 2, y + cell / 2, cell / 3, dots[at])]
      : square;
  });
}

/** @param {number[]} stops @param {number} end @param {number[]} labels */
function line(stops, end, labels) {
  const y = 36;
  const at = (/** @type {number} */ number) => 16 + ((WIDTH - 32) * number) / end;
  const ticks = [0, ...oneTo(end)].map((number) => `M${at(number)} ${y - 4}v8`).join("");
  const hops = stops.slice(1).map((to, hop) => {
    const [from, back] = [at(stops[hop]), to < stops[hop] ? 1 : -1];
    const arc = `M${from} ${y - 6}C${from} 2 ${at(to) + back * 8} 2 ${at(to)} ${y - 7}`;
    return svg("path", { class: "hop", d: `${arc}m${back * 7} -5l${-back * 7} 5l${-back * 3} -8` });
  });
  const numerals = [...new Set([...labels, end])].map((number) =>
    svg("text", { x: at(number), y: HEIGHT - 5 }, labels.includes(number) ? `${number}` : "?"),
  );
  return [
    svg("path", { d: `M${at(0)} ${y}H${at(end)}${ticks}` }),
    ...hops,
    dot(at(stops[0]), y, 5, 1),
    ...numerals,
  ];
}

/** @param {Sum} sum @param {"pips" | "model" | "solved"} step @returns {Picture} */
export function pictureOf({ operation, numbers, total }, step) {
  const [larger, smaller] = numbers;
  const [size, times] = operation === "multiply" ? [larger, smaller] : [smaller, total];
  if (step === "pips") {
    if (operation === "subtract") return { kind: "pips", groups: [larger], crossed: smaller };
    const groups = operation === "add" ? numbers : Array(times).fill(size);
    return { kind: "pips", groups, crossed: 0 };
  }
  if (operation === "add") return { kind: "frames", groups: numbers };
  const short = { end: FACES, labels: [0, ...oneTo(FACES)] };
  if (operation === "subtract")
    return {
      kind: "line",
      stops: [larger, ...oneTo(smaller).map((hop) => larger - hop)],
      ...short,
    };
  const stops = [0, ...oneTo(times).map((hop) => hop * size)];
  if (operation === "divide") return { kind: "line", stops, ...short };
  return {
    kind: "line",
    stops,
    end: total,
    labels: step === "model" ? stops.slice(0, -1) : stops,
  };
}

/** @param {Picture} picture @param {Sum} shown */
export function drawPicture(picture, shown) {
  const label = t(`counting.${picture.kind}`, { sum: written(shown) });
  const parts =
    picture.kind === "line"
      ? line(picture.stops, picture.end, picture.labels)
      : picture.kind === "pips"
        ? pips(picture.groups, picture.crossed)
        : frames(picture.groups);
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, class: `counting ${picture.kind}` };
  return svg("svg", { ...frame, role: "img", "aria-label": label }, ...parts);
}
