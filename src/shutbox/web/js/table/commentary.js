/** A table, in sentences. */

import { isComplete } from "../box/selection.js";
import { about, joined, nameOf, usualStatus } from "../box/words.js";
import { sum } from "../kit/numbers.js";
import { format, t } from "../kit/strings.js";
import { isIdle } from "./live.js";
import { entry } from "./real-dice.js";
import { traitsOf } from "./traits.js";

/** @type {Mode["status"]} */
export function status(sitting, scene) {
  const [{ game, shown }, { phase, seat, last, turn }] = [sitting, scene];
  if (phase === "result") return t(game.rematch ? "verdict.rematch" : "verdict.status");
  if (last?.ended) return ending(game, last, shown);
  if (phase === "watch" && !game.events[shown] && isIdle(game))
    return t("table.idle", { name: nameOf(game, seat) });
  if (turn?.dice) return afterThrow(sitting, turn);
  const [count, one] = turn?.counts ?? [];
  const way = entry(sitting, scene);
  if (way === "leaving") return t("table.leave");
  if (way) return t(one ? "table.tap.either" : "table.tap", { count });
  if (!turn || one || last) return usualStatus(sitting, scene);
  return joined(stakes(game, turn), about(game, seat, "table.roll"));
}

/** @param {Game} game @param {Turn} turn */
function stakes({ limit, rounds, events }, { seat, round, goal }) {
  if (limit !== null) return t("table.limit", { limit });
  if (rounds === null) return t(`table.goal.${goal}`);
  const again = events.some((event) => event.ended && event.seat === seat && event.round === round);
  return again ? t("table.play-off") : t("table.round", { round, rounds });
}

/** @param {Sitting} sitting @param {Turn} turn */
function afterThrow({ game: { rules }, picked, unfit }, turn) {
  if (unfit) return t("table.unfit", { tile: unfit });
  if (isComplete(turn, picked)) return t(`table.complete.${turn.goal}`);
  return joined(
    t(`table.pick.${rules.cover}`, {
      total: sum(turn.dice ?? []),
      state: t(`table.state.${turn.goal}`),
    }),
    rules.first && turn.open.includes(rules.first)
      ? t("table.pick.first", { tile: rules.first })
      : turn.hint && t("status.hint"),
  );
}

/** @param {Game} game @param {GameEvent} event @param {number} shown */
function ending(game, { seat, dice, ended }, shown) {
  if (!ended) return "";
  const { reason, penalty, chips = [], out = [] } = ended;
  const before = game.events.findLast((event, at) => at < shown - 1 && event.ended)?.ended;
  const leaving = out.filter((each) => !before?.out?.includes(each));
  const gains = chips.map((count, each) => count - (before?.chips?.[each] ?? 0));
  const taker = gains.findIndex((gain) => gain > 0);
  const next = game.events[shown] ?? game.turn;
  const cleared = reason === "shut" || reason === "reopened";
  return joined(
    // Two lines hold either the cause or the round's outcome.
    dice && !leaving.length && taker < 0 && t(`table.ended.${reason}`, { total: sum(dice) }),
    cleared && about(game, seat, `table.${reason}`),
    !cleared && penalty !== null && about(game, seat, "table.leaves", { penalty }),
    penalty === null && next?.seat === seat && about(game, seat, "table.once-more"),
    leaving.length &&
      t("table.out", {
        names:
          leaving.length > 3
            ? `${leaving.length} / ${game.seats.length}`
            : leaving.map((each) => nameOf(game, each)),
      }),
    taker >= 0 && about(game, taker, "table.takes", { count: gains[taker] }),
  );
}

/** @param {Game} game @returns {Verdict} */
export function verdict(game) {
  const { winners, reason } = game.result ?? { winners: [], reason: "" };
  const best = game.seats[winners[0] ?? 0];
  const names = winners.map((seat) => nameOf(game, seat));
  let headline = t(names.length > 2 ? "verdict.shared.many" : "verdict.shared", {
    names,
    count: names.length,
  });
  if (winners.length === 1) headline = about(game, winners[0], "result.wins");
  if (!winners.length) headline = t("verdict.nobody");
  const caption = traitsOf(game).medal;
  const figure = { ...best, rounds: game.events.at(-1)?.round ?? 0 }[caption];
  return {
    headline,
    won: winners.some((seat) => game.seats[seat].mine),
    figure: format(figure),
    caption: t(`verdict.${caption}`, { count: figure }),
    detail: t(`verdict.${reason}`),
  };
}
