/** A line chart, in chalk. */

import { p, svg } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { format } from "../../kit/text/strings.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [320, 130, 32, 8];

/** Round numbers that span the values. @param {number[]} values */
function ticks(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rough = (high - low || Math.abs(high) || 1) / 4;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((size) => size * unit >= rough) ?? 10);
  const first = Math.floor(low / step);
  const length = Math.max(2, Math.ceil(high / step) - first + 1);
  return Array.from({ length }, (_, index) => (first + index) * step);
}

/**
 * @param {string} title
 * @param {{values: number[], style?: string, dots?: boolean[]}[]} lines A true dot is filled.
 * @param {string} says The chart in words, for those who can't see it.
 * @param {string} key
 * @param {number[]} [range] What the axis must span, if not just these lines.
 */
export function chart(title, lines, says, key, range = lines.flatMap((line) => line.values)) {
  const marks = ticks(range);
  const [low, high] = [marks[0], marks[marks.length - 1]];
  const steps = Math.max(...lines.map((line) => line.values.length - 1));
  /** @param {number} index */
  const x = (index) => LEFT + MARGIN + (steps ? index / steps : 0.5) * (WIDTH - LEFT - 2 * MARGIN);
  /** @param {number} value */
  const y = (value) => MARGIN + ((high - value) / (high - low)) * (HEIGHT - 2 * MARGIN);

  const grid = marks.flatMap((mark) => [
    svg("line", { x1: LEFT, x2: WIDTH, y1: y(mark), y2: y(mark) }),
    svg("text", { x: LEFT - 5, y: y(mark) + 3.5, "text-anchor": "end" }, format(mark)),
  ]);
  const drawn = lines.flatMap(({ values, style = "", dots = [] }) => [
    svg("polyline", {
      class: style,
      points: values.map((value, at) => `${x(at)},${y(value)}`).join(" "),
    }),
    ...dots.map((filled, at) =>
      svg("circle", { class: filled ? "marked" : "", cx: x(at), cy: y(values[at]), r: 3 }),
    ),
  ]);
  const frame = {
    class: "chart",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": says,
  };
  const picture = svg("svg", frame, ...grid, ...drawn);
  return el("section", { class: "slate" }, el("h2", {}, title), picture, p(key));
}
