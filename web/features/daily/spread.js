/** How a board's points were spread, in chalk, with the player and par marked. */

import { p, svg } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { sum } from "../../kit/numbers.js";
import { format, t } from "../../kit/text/strings.js";
import { bands } from "./bands.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BASE] = [320, 140, 34, 306, 42, 120];
const [MOST_LABELS, LEAST_BAR, FLAG_WIDTH] = [6, 2, 75];

/** @param {Board} board @param {Game} game A finished match, since only that knows par. */
export function spread({ spread: scores, players }, game) {
  // One score is no spread.
  if (!scores || scores.length < 2) return null;
  const [points, par] = [game.seats[0].points ?? 0, game.par ?? 0];
  const { from, width, counts } = bands(scores, [points, par]);
  const [most, step] = [Math.max(...counts), (RIGHT - LEFT) / counts.length];
  /** @param {number} value */
  const x = (value) => LEFT + ((value + 0.5 - from) / width) * step;

  const bars = counts.flatMap((count, band) => {
    if (!count) return [];
    const height = Math.max(LEAST_BAR, (count / most) * (BASE - TOP));
    const own = game.ranked && band === Math.floor((points - from) / width);
    const place = { x: LEFT + band * step + 1, y: BASE - height, width: step - 2, height };
    return svg("rect", { class: own ? "own" : "", rx: 1.5, ...place });
  });
  const every = width * ([1, 2].find((each) => counts.length / each <= MOST_LABELS) ?? 5);
  const labels = counts
    .map((_, band) => from + band * width)
    .filter((value) => value % every === 0)
    .map((value) =>
      svg("text", { x: x(value), y: BASE + 15, "text-anchor": "middle" }, format(value)),
    );
  const rules = [
    [BASE, 0],
    [TOP, most],
  ].flatMap(([y, count]) => [
    svg("line", { x1: LEFT, x2: RIGHT, y1: y, y2: y }),
    svg("text", { x: LEFT - 5, y: y + 4, "text-anchor": "end" }, format(count)),
  ]);
  // Flags fly towards the middle. Two that are close fly the same way, the upper one from behind.
  const close = Math.abs(x(points) - x(par)) < FLAG_WIDTH;
  /** @param {number} value */
  const leftwards = (value) => x(close ? (points + par) / 2 : value) > (LEFT + RIGHT) / 2;
  const youOnTop = leftwards(points) === points >= par;
  const flags = [
    flag("you", t("spread.you", { points }), x(points), youOnTop, leftwards(points)),
    flag("par", t("spread.par", { par }), x(par), !youOnTop, leftwards(par)),
  ];

  const count = sum(scores.filter((score) => score.points > par).map((score) => score.players));
  const [high, low] = [scores[0].points, scores[scores.length - 1].points];
  const says = t("spread.says", { low, high, points, par });
  const frame = { class: "chart spread", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" };
  return el(
    "section",
    { class: "slate" },
    el("h2", {}, t("spread.title")),
    svg("svg", { ...frame, "aria-label": says }, ...rules, ...bars, ...labels, ...flags),
    p(count ? t("spread.beat", { count, players }) : t("spread.unbeaten")),
  );
}

/** @param {string} kind @param {string} text @param {number} x @param {boolean} upper @param {boolean} leftwards */
function flag(kind, text, x, upper, leftwards) {
  const y = upper ? 14 : 32;
  const place = { x: x + (leftwards ? -5 : 5), y, "text-anchor": leftwards ? "end" : "start" };
  const pole = svg("line", { x1: x, x2: x, y1: y - 11, y2: BASE });
  return svg("g", { class: kind }, pole, svg("text", place, text));
}
