/** The game, in sentences. */

import { sum } from "./dom.js";
import { isComplete } from "./selection.js";
import { plays } from "./state.js";
import { isolated, t } from "./strings.js";

/** @param {Game} game @param {number} seat */
export function nameOf(game, seat) {
  const { computer, mine, name, handed_over } = game.seats[seat];
  if (!game.level && (handed_over || !computer)) {
    const twin = game.seats.filter((each) => each.name === name).length > 1;
    return name
      ? isolated(name) + (twin ? ` (${seat + 1})` : "")
      : t("seat.number", { number: seat + 1 });
  }
  const computers = game.seats.filter((each) => each.computer && !each.handed_over);
  if (computers.length > 1)
    return t("seat.computer.number", { number: computers.indexOf(game.seats[seat]) + 1 });
  return t(computer ? "seat.computer" : mine ? "seat.you" : "seat.player");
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
  const total = dice.length > 1 ? ` ${t("threw.total", { total: sum(dice) })}` : "";
  return about(game, seat, "threw", { dice }) + total;
}

/** @param {Game} game @param {GameEvent} event */
function ending(game, { seat, dice = [], ended }) {
  const points = { penalty: ended?.penalty ?? 0, points: ended?.points ?? 0 };
  if (ended?.reason === "shut") return about(game, seat, "ended.shut", points);
  return `${t("ended.no-move", { total: sum(dice) })} ${about(game, seat, "ended.leaves", points)}`;
}

/** @param {Game} game */
function opening({ day, challenge, ranked }) {
  if (!day && !challenge) return "first";
  return ranked ? (day ? "daily" : "challenge") : "unranked";
}

/** @param {Game} game @param {Turn} turn @param {GameEvent | null} last */
function beforeThrow(game, turn, last) {
  if (turn.counts.length > 1) {
    return turn.hint?.count ? t(`status.count.${turn.hint.count}`) : t("status.count");
  }
  if (last) return t("status.again", { count: turn.open.length });
  if (!game.events.length) return t(`status.${opening(game)}`);
  if (turn.round !== game.rounds) {
    return t("status.fresh", { round: turn.round, rounds: game.rounds ?? 0 });
  }
  const [mine, theirs] = game.seats.map((seat) => seat.points ?? 0);
  return t("status.last", { mine, theirs });
}

/** @param {Sitting} sitting @param {Turn} turn */
function afterThrow({ picked, unfit }, turn) {
  const values = { total: sum(turn.dice ?? []), picked, tile: unfit ?? 0 };
  if (unfit) return t(picked.length ? "status.unfit.picked" : "status.unfit", values);
  if (isComplete(turn, picked)) return t("status.complete", values);
  if (picked.length) return t("status.more", values);
  return t("status.pick", values) + (turn.hint ? ` ${t("status.hint")}` : "");
}

/** @param {number[]} picked @param {number[]} dice @param {Turn | null} turn */
export function runningSum(picked, dice, turn) {
  const total = sum(dice);
  if (turn && !isComplete(turn, picked)) return t("sum", { picked: picked.join(" + "), total });
  return picked.length > 1 ? t("sum.complete", { picked: picked.join(" + "), total }) : `${picked}`;
}

/** What to do, or what just happened. @param {Sitting} sitting @param {Scene} scene */
export function status(sitting, scene) {
  const [{ game }, { phase, seat, last, turn, goal }] = [sitting, scene];
  const own = sitting.mode?.status(sitting, scene);
  if (own) return own;
  if (phase === "result") {
    if (game.par !== null) return t("result.par", { par: game.par });
    const [mine, theirs] = game.seats.map((each) => (each.points ?? 0) - (each.bonus ?? 0));
    return about(game, 0, "result.score", { mine, theirs });
  }
  if (last?.ended) return ending(game, last);
  if (turn) return turn.dice ? afterThrow(sitting, turn) : beforeThrow(game, turn, last);
  if (sitting.flipped.length) return about(game, seat, goal, { tiles: sitting.flipped });
  if (phase !== "watch") return t("status.rolling");
  const name = nameOf(game, seat);
  if (!sitting.busy && !game.seats.some((each) => each.mine)) return t("status.watching", { name });
  return last ? deed(game, last) : t("status.watch", { name });
}

/** All that a sighted player would take in at a glance. @param {Sitting} sitting @param {Scene} scene */
export function narration(sitting, scene) {
  const { last, turn, phase, open } = scene;
  const hinted = turn?.hint?.tiles;
  const unaided =
    sitting.mode?.unaided &&
    last?.dice &&
    about(sitting.game, last.seat, "threw", { dice: last.dice });
  return [
    unaided || (last && deed(sitting.game, last)),
    turn?.dice && t("say.open", { tiles: open }),
    (phase !== "watch" || !last) && status(sitting, scene),
    hinted && t("say.best", { tiles: hinted }),
  ]
    .filter(Boolean)
    .join(" ");
}
