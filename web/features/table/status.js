/** A table, in sentences. */

import { endingsPassed, usualStatus } from "../../box/status.js";
import { changesAt } from "../../game/rounds.js";
import { isYou, subjectOf } from "../../game/seats/names.js";
import { ranked } from "../../game/seats/standings.js";
import { about, deed, joined } from "../../game/sentences.js";
import { countPrompt, whyNoMove } from "../../game/throws.js";
import { traitsOf } from "../../game/traits.js";
import { hasOwnBoxes } from "../../game/turns.js";
import { language, t } from "../../kit/text/strings.js";
import { COUNTED_DOWN, untilStandIn } from "./online.js";
import { entry } from "./real-dice/keypad.js";
import { tally } from "./scores/tally.js";

const MOST_NAMED = 3;

/** @type {Mode["status"]} */
export function status(sitting, scene) {
  const [{ game }, { phase, seat, last, turn }] = [sitting, scene];
  if (sitting.unconfirmed) return t("final.ask");
  if (phase === "result") return t(game.rematch ? "verdict.rematch" : "verdict.status");
  if (last?.ended) return ending(game, last);
  if (turn?.dice || phase === "passing") return usualStatus(sitting, scene);
  const seconds = untilStandIn(sitting);
  const name = subjectOf(game, seat);
  if (seconds !== null && seconds <= COUNTED_DOWN)
    return t(seconds ? "table.idle.soon" : "table.idle", { name, seconds });

  // What has just happened stays, until a person's play gives something newer to say.
  const playOff = !last && scene.playOff && t("table.play-off");
  const before = (!last || game.seats[seat].computer) && joined(recap(sitting, scene), playOff);
  if (seconds)
    return joined(
      last ? usualStatus(sitting, scene) : before,
      t("table.no-hurry", { name, time: roughly(seconds) }),
    );
  const [count, one] = turn?.counts ?? [];
  const way = entry(sitting, scene);
  if (way === "leaving") return joined(before, t("table.leave"));
  if (way) {
    const hint = turn?.hint && one && countPrompt(game.rules, turn);
    return joined(hint || before, t(one ? "table.tap.either" : "table.tap", { count }));
  }
  if (game.real_dice && phase === "roll" && !sitting.flipped.length) return t("sheet.loading");
  if (!turn || last) return joined(phase === "watch" && before, usualStatus(sitting, scene));
  const prompt = !scene.automatic && about(game, seat, "table.roll");
  return joined(before || stakes(game, turn), countPrompt(game.rules, turn) || prompt);
}

/** As in "3 days", "20 hours" or "5 minutes". @param {number} seconds */
function roughly(seconds) {
  const hours = seconds / 3600;
  const [amount, unit] =
    hours >= 36 ? [hours / 24, "day"] : hours >= 1.5 ? [hours, "hour"] : [hours * 60, "minute"];
  return Math.round(amount).toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}

/** The tiles that can be reopened, or whose real dice are to be entered.
 * @param {Sitting} sitting @param {Scene} scene */
export function unsaid(sitting, scene) {
  const [{ game }, { turn, aim, toTurn, last, seat }] = [sitting, scene];
  if (turn?.dice) return aim === "reopen" && t("say.shut", { tiles: toTurn });
  const handedOver = entry(sitting, scene) !== null && !last && !isYou(game, seat);
  return handedOver && `${about(game, seat, "table.turn")}.`;
}

/** How the latest turn ended and, if a computer's box went by that fast, the person's before it.
 * @param {Sitting} sitting @param {Scene} scene */
function recap(sitting, { last }) {
  const { game, shown } = sitting;
  const [earlier, latest] = [-2, -1].map((back) => endingsPassed(sitting).at(back));
  if (hasOwnBoxes(game)) {
    const previous = !last && game.events[shown - 1];
    if (!previous) return "";
    if (previous.missed) return about(game, previous.seat, "table.missed");
    if (!previous.ended) return deed(game, previous);
  }
  if (!latest) return "";
  if (latest.again) return about(game, latest.seat, "table.double");
  const news = roundNews(game, latest);
  const both =
    earlier &&
    !news &&
    !hasOwnBoxes(game) &&
    game.seats[latest.seat].computer &&
    !game.seats[earlier.seat].computer;
  return joined(both && boxResult(game, earlier), boxResult(game, latest), news);
}

/** @param {Game} game @param {Turn} turn */
function stakes(game, { round, goal }) {
  const { limit, rounds } = game;
  if (hasOwnBoxes(game)) return t("table.goal.race");
  if (traitsOf(game).score === "points") return t("table.target", { limit: limit ?? 0 });
  if (limit !== null) return t("table.limit", { limit });
  return rounds === null ? t(`table.goal.${goal}`) : t("table.round", { round, rounds });
}

/** @param {Game} game @param {GameEvent} event */
function ending(game, event) {
  const { seat, dice, ended } = event;
  const news = roundNews(game, event);
  const next = game.events.find(({ index }) => index > event.index) ?? game.turn;
  return joined(
    // Two lines hold either the cause or the outcome of a whole round.
    dice && !news && whyNoMove(game.rules, event),
    boxResult(game, event),
    event.again
      ? about(game, seat, "table.double")
      : ended?.penalty === null && next?.seat === seat && about(game, seat, "table.once-more"),
    news,
  );
}

/** @param {Game} game @param {GameEvent} event */
function boxResult(game, { seat, ended }) {
  const { reason, penalty = null, points } = ended ?? {};
  if (points !== undefined)
    return about(game, seat, reason === "shut" ? "table.shut.points" : "table.points", {
      count: points,
    });
  if (reason === "shut" || reason === "reopened") return about(game, seat, `table.${reason}`);
  const key = hasOwnBoxes(game) ? "table.drops" : "table.leaves";
  return penalty !== null && about(game, seat, key, { penalty });
}

/** What it means, once someone has enough points. @param {Game} game @param {GameEvent} event */
function limitNews(game, event) {
  const [{ limit }, at] = [game, game.events.indexOf(event)];
  const next = game.events[at + 1] ?? game.turn;
  if (traitsOf(game).score !== "points" || limit === null || !next) return "";
  const best = (/** @type {number} */ shown) => ranked(tally(game, shown))[0].score;
  if (best(at + 1) < limit) return "";
  if (next.round > event.round) return t("table.level");
  return best(at) < limit ? t("table.reached", { limit }) : "";
}

/** Who went out, or took chips, as this box ended. @param {Game} game @param {GameEvent} event */
function roundNews(game, event) {
  // In a race a seat goes out by its own throw, which `boxResult` has told already.
  if (hasOwnBoxes(game)) return "";
  const { gone, taker } = changesAt(game, event);
  const names = gone.map((seat) => subjectOf(game, seat));
  return joined(
    gone.length &&
      t(gone.length > MOST_NAMED ? "table.out.many" : "table.out", { names, count: gone.length }),
    taker && about(game, taker.seat, "table.takes", { count: taker.count }),
    limitNews(game, event),
  );
}
