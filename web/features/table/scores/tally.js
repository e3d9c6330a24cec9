/** A table's scores, as far as its events have been shown. */

import { figureIn } from "../../../game/rounds.js";
import { howFarBehind } from "../../../game/seats/standings.js";
import { countedAt, traitsOf } from "../../../game/traits.js";
import { row } from "../../../kit/cards/cards.js";
import { el } from "../../../kit/dom.js";
import { sum } from "../../../kit/numbers.js";
import { format, t } from "../../../kit/text/strings.js";
import { absenceOf, nameTag } from "../../../widgets/name-tag.js";

/** @typedef {ReturnType<typeof tally>[0]} Tallied @typedef {Tallied & {rank: number}} Ranked */

/** @param {Game} game @param {number} shown */
const isOver = (game, shown) => Boolean(game.result) && shown === game.events.length;

/** Boxes that seats keep end with one penalty, of what each has left. @param {Game} game @param {number} shown */
function scoreKind(game, shown) {
  const kind = countedAt(game, isOver(game, shown));
  return kind === traitsOf(game).score ? kind : /** @type {const} */ ("left");
}

/** @param {Game} game @param {number} shown How many of its events to count. */
export function tally(game, shown) {
  const events = game.events.slice(0, shown);
  const endings = events.filter((event) => event.ended);
  const latest = endings.at(-1)?.ended;
  const [kind, shared] = [scoreKind(game, shown), traitsOf(game).boxes === "shared"];
  return game.seats.map(({ total, tiles }, seat) => {
    const inBox = (/** @type {GameEvent} */ event) => shared || event.seat === seat;
    // A box's first event is a throw, which leaves it as it began.
    const seen = events.findLast(inBox) ?? game.events.find(inBox);
    const open = seen?.open ?? tiles ?? game.turn?.open ?? [];
    const boxes = endings.filter((event) => event.seat === seat);
    const score = {
      total: sum(boxes.map((box) => box.ended?.penalty ?? 0)),
      points: sum(boxes.map((box) => box.ended?.points ?? 0)),
      chips: latest?.chips?.[seat] ?? 0,
      "to-go": shared && seat ? game.rules.tiles - open.length : open.length,
      left: total,
    }[kind];
    const won = isOver(game, shown) && Boolean(game.result?.winners.includes(seat));
    // Where everyone goes out together, the best of them still win.
    const out = kind !== "left" && !won && Boolean(latest?.out?.includes(seat));
    const behind = howFarBehind(game, score);
    return { seat, boxes, open, score, out, won, played: boxes.length, behind };
  });
}

/** @param {Game} game @param {number} shown */
export function scoreHeading(game, shown) {
  const [kind, { limit }] = [scoreKind(game, shown), game];
  if (kind === "points") return t("table.column.target", { limit: limit ?? 0 });
  return limit === null ? t(`table.column.${kind}`) : t("table.column.limit", { limit });
}

/** @param {Game} game @param {number} shown */
export const whichIsBetter = (game, shown) =>
  t(`table.better.${countedAt(game, isOver(game, shown))}`);

/** @param {Game} game @param {Ranked} ranked
 * @param {number | undefined} playing Once nobody is, each seat has its rank before its name.
 * @param {...(Node | string)} cells */
export function seatRow(game, { seat, out, won, rank }, playing, ...cells) {
  const line = row(nameTag(game, seat), ...cells);
  if (playing === undefined)
    line.cells[0].prepend(el("span", { class: "rank" }, `${format(rank)} `));
  const note = absenceOf(game, seat, out);
  if (note) line.cells[0].append(el("small", {}, ` ${note}`));
  if (seat === playing) line.className = "playing";
  else if (out) line.className = "out";
  else if (won) line.className = "won";
  return line;
}

/** @typedef {import("../../../game/rounds.js").Column} Column */

/** @param {Column} column */
export const columnHeading = ({ round, play_off }) =>
  play_off ? el("span", { class: "play-off" }, t("table.column.play-off")) : format(round);

/** @param {Tallied} tallied @param {Column} column */
export function scoredIn(tallied, column) {
  const figure = figureIn(tallied, column);
  return column.play_off && figure ? el("span", { class: "play-off" }, figure) : figure;
}
