/** A table's scores, as far as its events have been shown. */

import { el, sum } from "../dom.js";
import { format, t } from "../strings.js";
import { nameOf } from "../words.js";

/** @param {Game} game @param {GameEvent[]} events */
export function tally(game, events) {
  const endings = events.filter((event) => event.ended);
  const latest = endings.at(-1)?.ended;
  const open = events.at(-1)?.open.length ?? game.rules.tiles;
  return game.seats.map((_, seat) => {
    const boxes = endings.filter((event) => event.seat === seat);
    let score = sum(boxes.map((box) => box.ended?.penalty ?? 0));
    if (game.format === "stake") score = latest?.chips?.[seat] ?? 0;
    if (game.format === "long") score = seat ? game.rules.tiles - open : open;
    const out = Boolean(latest?.out?.includes(seat));
    return { seat, boxes, score, out, behind: game.format === "stake" ? -score : score };
  });
}

/** Best first. @param {ReturnType<typeof tally>} rows */
export const ranked = (rows) =>
  rows.toSorted((a, b) => Number(a.out) - Number(b.out) || a.behind - b.behind);

/** @param {Game} game */
export function scoreHeading({ format, limit }) {
  if (limit !== null) return t("table.column.limit", { limit });
  return t(`table.column.${{ stake: "chips", long: "to-go" }[format] ?? "total"}`);
}

/** @param {Game} game @param {{seat: number, out: boolean}} row */
export function nameCell(game, { seat, out }) {
  const note = out ? t("table.is-out") : game.seats[seat].handed_over && t("table.stand-in");
  const name = el("bdi", { translate: "no" }, nameOf(game, seat));
  return el("th", { scope: "row" }, name, note && el("small", {}, ` ${note}`));
}

/** @param {GameEvent[]} boxes @param {string} between */
export const penalties = (boxes, between) =>
  boxes.map((box) => format(box.ended?.penalty ?? "")).join(between);
