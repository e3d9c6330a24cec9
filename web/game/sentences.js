/** The sentences that every mode shares. */

import { t } from "../kit/text/strings.js";
import { isYou, subjectOf } from "./seats/names.js";
import { totalsOf } from "./throws.js";
import { isBack, numberOn, numbersOn } from "./tiles.js";

/** @param {...unknown} sentences */
export const joined = (...sentences) => sentences.filter(Boolean).join(" ");

/**
 * A sentence about a seat, in the second person if it is this player's.
 * @param {Game} game @param {number} seat @param {Personal} key
 * @param {Parameters<typeof t>[1]} [values]
 */
export function about(game, seat, key, values) {
  const person = isYou(game, seat) ? "you" : "other";
  return t(`${key}.${person}`, { name: subjectOf(game, seat), ...values });
}

/** @param {Game} game @param {number} seat @param {Turn["goal"]} aim @param {number[]} tiles */
export const turned = (game, seat, aim, tiles) =>
  about(game, seat, aim, { tiles: numbersOn(game.rules, tiles) });

/** @param {Game} game @param {GameEvent} event */
export function deed(game, event) {
  const { type, seat, dice, tiles = [], goal = "shut" } = event;
  if (type === "leave") return "";
  if (!dice) return turned(game, seat, goal, tiles);
  const total = dice.length > 1 && totalsOf(event);
  return joined(about(game, seat, "threw", { dice }), total && t("threw.total", { total }));
}

/** Tiles by name, with those of a back row told apart. @param {Rules} rules @param {number[]} tiles */
export const spoken = (rules, tiles) =>
  tiles.map((tile) =>
    isBack(rules, tile) ? t("say.back", { tile: numberOn(rules, tile) }) : tile,
  );
