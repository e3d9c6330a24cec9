/** A match, in sentences. */

import { isComplete } from "../box/selection.js";
import { about, joined, usualStatus } from "../box/words.js";
import { sum } from "../kit/numbers.js";
import { t } from "../kit/strings.js";

/** What a match is played for, if for more than itself. @param {Game} game */
export function occasionOf({ day, challenge, ranked }) {
  if (!day && !challenge) return null;
  if (!ranked) return "unranked";
  return day ? "daily" : "challenge";
}

/** @type {Mode["status"]} */
export function status(sitting, scene) {
  const [{ game }, { phase, last, turn }] = [sitting, scene];
  const [mine, theirs] = game.seats.map((seat) => (seat.points ?? 0) - (seat.bonus ?? 0));
  if (phase === "result") {
    if (game.par !== null) return t("result.par", { par: game.par });
    return about(game, 0, "result.score", { mine, theirs });
  }
  if (last?.ended) return ending(game, last);
  if (turn?.dice) return afterThrow(sitting, turn);
  if (last || !turn) return usualStatus(sitting, scene);
  if (!game.events.length) return t(`status.${occasionOf(game) ?? "first"}`);
  if (turn.round === game.rounds) return t("status.last", { mine, theirs });
  return t("status.fresh", { round: turn.round, rounds: game.rounds ?? 0 });
}

/** @param {Game} game @param {GameEvent} event */
function ending(game, { seat, dice = [], ended }) {
  const points = { penalty: ended?.penalty ?? 0, points: ended?.points ?? 0 };
  if (ended?.reason === "shut") return about(game, seat, "ended.shut", points);
  return `${t("ended.no-move", { total: sum(dice) })} ${about(game, seat, "ended.leaves", points)}`;
}

/** @param {Sitting} sitting @param {Turn} turn */
function afterThrow({ picked, unfit }, turn) {
  const values = { total: sum(turn.dice ?? []), picked, tile: unfit ?? 0 };
  if (unfit) return t(picked.length ? "status.unfit.picked" : "status.unfit", values);
  if (isComplete(turn, picked)) return t("status.complete", values);
  if (picked.length) return t("status.more", values);
  return joined(t("status.pick", values), turn.hint && t("status.hint"));
}

/** @param {Game} game @returns {Verdict} */
export function verdict(game) {
  const winners = game.result?.winners ?? [];
  const outcome = winners.length > 1 ? "draw" : winners[0] === 0 ? "win" : "loss";
  const [points, bonus] = [game.seats[0].points ?? 0, game.seats[0].bonus ?? 0];
  const rounds = game.events.flatMap(({ seat, ended }) => (!seat && ended?.points) || []);
  return {
    headline: outcome === "draw" ? t("result.draw") : about(game, winners[0], "result.wins"),
    won: outcome === "win",
    figure: `${points}`,
    caption: about(game, 0, "result.points"),
    detail: t(`result.sum.${outcome}`, {
      base: points - bonus,
      bonus,
      points,
      rounds: rounds.join(" + "),
    }),
  };
}
