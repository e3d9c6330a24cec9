/** A table's scores, as far as its events have been shown. */

import { nameTag } from "../box/name-tag.js";
import { row } from "../kit/cards.js";
import { el } from "../kit/dom.js";
import { sum } from "../kit/numbers.js";
import { format, t } from "../kit/strings.js";
import { traitsOf } from "./traits.js";

/** @param {Game} game @param {GameEvent[]} events */
export function tally(game, events) {
  const endings = events.filter((event) => event.ended);
  const latest = endings.at(-1)?.ended;
  const open = events.at(-1)?.open.length ?? game.rules.tiles;
  const kind = traitsOf(game).score;
  return game.seats.map((_, seat) => {
    const boxes = endings.filter((event) => event.seat === seat);
    const score = {
      total: sum(boxes.map((box) => box.ended?.penalty ?? 0)),
      chips: latest?.chips?.[seat] ?? 0,
      "to-go": seat ? game.rules.tiles - open : open,
    }[kind];
    const out = Boolean(latest?.out?.includes(seat));
    return { seat, boxes, score, out, behind: kind === "chips" ? -score : score };
  });
}

/** Best first. @param {ReturnType<typeof tally>} rows */
export const ranked = (rows) =>
  rows.toSorted((a, b) => Number(a.out) - Number(b.out) || a.behind - b.behind);

/** @param {Game} game */
export function scoreHeading(game) {
  if (game.limit !== null) return t("table.column.limit", { limit: game.limit });
  return t(`table.column.${traitsOf(game).score}`);
}

/** @param {Game} game @param {ReturnType<typeof tally>[0]} tallied @param {number | undefined} playing @param {...(Node | string)} cells */
export function seatRow(game, { seat, out, score }, playing, ...cells) {
  const line = row(nameTag(game, seat), ...cells, format(score));
  const note = out ? t("seat.note.out") : game.seats[seat].handed_over && t("seat.note.stand-in");
  if (note) line.cells[0].append(el("small", {}, ` ${note}`));
  if (seat === playing || out) line.className = seat === playing ? "playing" : "out";
  return line;
}

/** Where there are no penalties, the first seat shuts and the second reopens. @param {number} seat */
export const aimOf = (seat) => t(seat ? "table.aim.1" : "table.aim.0");

/** @param {GameEvent[]} boxes @param {string} between */
export const penalties = (boxes, between) =>
  boxes.map((box) => format(box.ended?.penalty ?? "")).join(between);
