/** The sentences that every mode shares. */

import { sum } from "../kit/numbers.js";
import { isolated, t } from "../kit/strings.js";
import { plays } from "./scene.js";
import { isComplete } from "./selection.js";

/** What the host calls someone who was never asked for a name. */
const UNNAMED = "You";

/** @param {...unknown} sentences */
export const joined = (...sentences) => sentences.filter(Boolean).join(" ");

/** @param {Game} game @param {number} seat */
export function nameOf({ seats }, seat) {
  const { computer, mine, name, handed_over } = seats[seat];
  if (computer && !handed_over) {
    const computers = seats.filter((each) => each.computer && !each.handed_over);
    const number = computers.indexOf(seats[seat]) + 1;
    return t(computers.length > 1 ? "seat.computer.number" : "seat.computer", { number });
  }
  if (!name) return t("seat.number", { number: seat + 1 });
  const twin = seats.filter((each) => each.name === name).length > 1;
  const called = name === UNNAMED ? t(mine ? "seat.you" : "seat.player") : isolated(name);
  return twin ? `${called} (${seat + 1})` : called;
}

/** On a shared device, nobody is "you". @param {Game} game @param {number} seat */
export const isYou = (game, seat) =>
  plays(game, seat) && game.seats.filter((each) => each.mine).length === 1;

/**
 * A sentence about a seat, in the second person if it is this player's.
 * @param {Game} game @param {number} seat @param {string} key
 * @param {Parameters<typeof t>[1]} [values]
 */
export function about(game, seat, key, values) {
  const person = isYou(game, seat) ? "you" : "other";
  return t(`${key}.${person}`, { name: nameOf(game, seat), ...values });
}

/** @param {Game} game @param {GameEvent} event */
export function deed(game, { type, seat, dice, tiles = [], goal = "shut" }) {
  if (type === "leave") return "";
  if (!dice) return about(game, seat, goal, { tiles });
  const total = dice.length > 1 && t("threw.total", { total: sum(dice) });
  return joined(about(game, seat, "threw", { dice }), total);
}

/** @param {number[]} picked @param {number[]} dice @param {Turn | null} turn */
export function runningSum(picked, dice, turn) {
  const total = sum(dice);
  if (turn && !isComplete(turn, picked)) return t("sum", { picked: picked.join(" + "), total });
  return picked.length > 1 ? t("sum.complete", { picked: picked.join(" + "), total }) : `${picked}`;
}

/** The status line where a mode has nothing of its own to say. @param {Sitting} sitting @param {Scene} scene */
export function usualStatus({ game, flipped, busy }, { phase, seat, last, turn, aim, open }) {
  if (turn && turn.counts.length > 1)
    return t(turn.hint?.count ? `status.count.${Math.min(turn.hint.count, 2)}` : "status.count");
  const count = aim === "shut" ? open.length : game.rules.tiles - open.length;
  if (turn) return last ? t("status.again", { count }) : t("status.first");
  if (flipped.length) return about(game, seat, aim, { tiles: flipped });
  if (phase !== "watch") return t("status.rolling");
  const name = nameOf(game, seat);
  if (!busy && !game.seats.some((each) => each.mine)) return t("status.watching", { name });
  return last ? deed(game, last) : t("status.watch", { name });
}

/** All that a sighted player would take in at a glance. @param {Sitting} sitting @param {Scene} scene */
export function narration(sitting, scene) {
  const [{ game, mode }, { last, turn, phase, open, aided }] = [sitting, scene];
  const unsummed = !aided && last?.dice && about(game, last.seat, "threw", { dice: last.dice });
  return joined(
    unsummed || (last && deed(game, last)),
    turn?.dice && t("say.open", { tiles: open }),
    (phase !== "watch" || !last) && mode.status(sitting, scene),
    turn?.hint?.tiles && t("say.best", { tiles: turn.hint.tiles }),
  );
}
