/** The sentences that every mode shares. */

import { sum } from "../kit/numbers.js";
import { t } from "../kit/strings.js";
import { boxAround, forcedMove } from "./pace.js";
import { isSeated } from "./place.js";
import { isYou, subjectOf } from "./seat-names.js";
import { isComplete } from "./selection.js";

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

/** What a throw with only one move says, while that is lifted. @param {Sitting} sitting @param {Scene} scene */
export function onlyMove({ picked, unfit }, scene) {
  const tiles = forcedMove(scene);
  if (!tiles || unfit || !isComplete(scene.turn, picked)) return null;
  const next = !scene.automatic && t(`status.now.${scene.aim}`);
  return joined(t("status.forced", { move: tiles.join(" + ") }), next);
}

/** The status line where a mode has nothing of its own to say. @param {Sitting} sitting @param {Scene} scene */
export function usualStatus({ game, flipped, busy }, scene) {
  const { phase, seat, last, turn, aim, toTurn, automatic } = scene;
  if (turn && turn.counts.length > 1) {
    if (!turn.hint) return t("status.count");
    return t(turn.hint.count === 1 ? "status.count.one" : "status.count.all");
  }
  if (turn && !last) return t("status.first");
  if (turn)
    return joined(t("status.to-go", { count: toTurn.length }), !automatic && t("status.again"));
  if (flipped.length) return about(game, seat, aim, { tiles: flipped });
  if (phase !== "watch") return t("status.rolling");
  const name = subjectOf(game, seat);
  if (game.seats[seat].computer) return t("status.playing", { name });
  if (!busy && !isSeated(game)) return t("status.watching", { name });
  return last ? deed(game, last) : t("status.watch", { name });
}

/** The boxes that have ended before the one in view, the latest last. @param {Sitting} sitting */
export const endingsPassed = ({ game, shown, passed }) =>
  game.events.slice(0, Math.min(shown, passed)).filter((event) => event.ended);

/** All that a sighted player would take in at a glance. @param {Sitting} sitting @param {Scene} scene */
export function narration(sitting, scene) {
  const [{ game, mode }, { last, turn, phase, open, aided }] = [sitting, scene];
  const verdict = phase === "result" && mode.verdict?.(game);
  if (verdict) {
    const headline = verdict.headline.replace(/([^!.])$/, "$1.");
    return joined(headline, mode.status(sitting, scene), verdict.detail);
  }
  const unsummed = !aided && last?.dice && about(game, last.seat, "threw", { dice: last.dice });
  return joined(
    last?.ended && game.seats[last.seat].computer && earlierMoves(sitting, scene),
    unsummed || (last && deed(game, last)),
    turn?.dice && t("say.open", { tiles: open }),
    (phase !== "watch" || !last) && mode.status(sitting, scene),
    turn?.hint?.tiles && t("say.best", { tiles: turn.hint.tiles }),
  );
}

/** In one sentence, all that was turned before the latest event. @param {Sitting} sitting @param {Scene} scene */
function earlierMoves({ game, shown }, { seat, aim }) {
  const earlier = boxAround(game.events, shown - 1).slice(0, -1);
  const tiles = earlier.flatMap((event) => event.tiles ?? []);
  return tiles.length > 0 && about(game, seat, aim, { tiles });
}
