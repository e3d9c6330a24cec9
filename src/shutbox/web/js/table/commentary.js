/** A table, in sentences. */

import { subjectOf } from "../box/seat-names.js";
import { isComplete } from "../box/selection.js";
import { about, endingsPassed, joined, onlyMove, usualStatus } from "../box/words.js";
import { sum } from "../kit/numbers.js";
import { format, named, t } from "../kit/strings.js";
import { isIdle } from "./live.js";
import { entry } from "./real-dice.js";
import { traitsOf } from "./traits.js";

const MOST_NAMED = 3;

/** @type {Mode["status"]} */
export function status(sitting, scene) {
  const [{ game, shown }, { phase, seat, last, turn }] = [sitting, scene];
  if (sitting.unconfirmed) return t("final.ask");
  if (phase === "result") return t(game.rematch ? "verdict.rematch" : "verdict.status");
  if (last?.ended) return ending(game, last);
  if (phase === "watch" && !game.events[shown] && isIdle(game))
    return t("table.idle", { name: subjectOf(game, seat) });
  if (turn?.dice) return onlyMove(sitting, scene) ?? afterThrow(sitting, turn);

  // What has just happened stays, until a person's play gives something newer to say.
  const before = (!last || game.seats[seat].computer) && recap(sitting);
  const [count, one] = turn?.counts ?? [];
  const way = entry(sitting, scene);
  if (way === "leaving") return joined(before, t("table.leave"));
  if (way) return joined(before, t(one ? "table.tap.either" : "table.tap", { count }));
  if (game.real_dice && phase === "roll" && !sitting.flipped.length) return t("sheet.loading");
  if (!turn || one || last) return joined(phase === "watch" && before, usualStatus(sitting, scene));
  const playOff =
    game.rounds &&
    endingsPassed(sitting).some((each) => each.seat === seat && each.round === turn.round);
  const prompt = !scene.automatic && about(game, seat, "table.roll");
  return joined(before || stakes(game, turn), playOff && t("table.play-off"), prompt);
}

/** How the latest box ended and, if a computer's went by that fast, the person's before it.
 * @param {Sitting} sitting */
function recap(sitting) {
  const { game } = sitting;
  const [earlier, latest] = [-2, -1].map((back) => endingsPassed(sitting).at(back));
  if (!latest) return "";
  const news = roundNews(game, latest);
  const both =
    earlier && !news && game.seats[latest.seat].computer && !game.seats[earlier.seat].computer;
  return joined(both && boxResult(game, earlier), boxResult(game, latest), news);
}

/** @param {Game} game @param {Turn} turn */
function stakes({ limit, rounds }, { round, goal }) {
  if (limit !== null) return t("table.limit", { limit });
  return rounds === null ? t(`table.goal.${goal}`) : t("table.round", { round, rounds });
}

/** @param {Sitting} sitting @param {Turn} turn */
function afterThrow({ game: { rules }, picked, unfit }, turn) {
  if (unfit) return t("table.unfit", { tile: unfit });
  if (isComplete(turn, picked)) return t(`status.now.${turn.goal}`);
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

/** @param {Game} game @param {GameEvent} event */
function ending(game, event) {
  const { seat, dice, ended } = event;
  const news = roundNews(game, event);
  const next = game.events.find(({ index }) => index > event.index) ?? game.turn;
  const cause = ended?.reason === "bust" ? "bust" : "no-move";
  return joined(
    // Two lines hold either the cause or the round's outcome.
    dice && !news && t(`table.ended.${cause}`, { total: sum(dice) }),
    boxResult(game, event),
    ended?.penalty === null && next?.seat === seat && about(game, seat, "table.once-more"),
    news,
  );
}

/** @param {Game} game @param {GameEvent} event */
function boxResult(game, { seat, ended }) {
  const { reason, penalty = null } = ended ?? {};
  if (reason === "shut" || reason === "reopened") return about(game, seat, `table.${reason}`);
  return penalty !== null && about(game, seat, "table.leaves", { penalty });
}

/** Who went out, or took chips, as this box ended. @param {Game} game @param {GameEvent} event */
function roundNews(game, { index, ended }) {
  const before = game.events.findLast((event) => event.index < index && event.ended)?.ended;
  const leaving = (ended?.out ?? []).filter((seat) => !before?.out?.includes(seat));
  const gains = (ended?.chips ?? []).map((count, seat) => count - (before?.chips?.[seat] ?? 0));
  const taker = gains.findIndex((gain) => gain > 0);
  const names =
    leaving.length > MOST_NAMED
      ? `${leaving.length} / ${game.seats.length}`
      : leaving.map((seat) => subjectOf(game, seat));
  return joined(
    leaving.length && t("table.out", { names }),
    taker >= 0 && about(game, taker, "table.takes", { count: gains[taker] }),
  );
}

/** @param {Game} game @returns {Verdict} */
export function verdict(game) {
  const { winners, reason } = game.result ?? { winners: [], reason: "" };
  const best = game.seats[winners[0] ?? 0];
  const names = winners.map((seat) => subjectOf(game, seat));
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
    detail: named("verdict", reason),
  };
}
