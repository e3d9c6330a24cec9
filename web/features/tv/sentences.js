/** What the television says. It speaks to a room, so nobody is "you". */

import { changesAt } from "../../game/rounds.js";
import { namesOf } from "../../game/rules/variants.js";
import { subjectOf } from "../../game/seats/names.js";
import { joined } from "../../game/sentences.js";
import { numbersOn } from "../../game/tiles.js";
import { traitsOf } from "../../game/traits.js";
import { format, named, t } from "../../kit/text/strings.js";

const MOST_NAMED = 3;
/** In characters. Winners whose names take more are only counted. */
const ROOM_FOR_NAMES = 44;

/** What is being played, and how far it has got. @param {Game} game */
export function terms(game) {
  const { turn, rounds, limit, miss, real_dice } = game;
  const goal = traitsOf(game).score === "points" ? "tv.target" : "tv.limit";
  const count = rounds ?? 0;
  return [
    named("format", game.format),
    ...namesOf(game.rules),
    turn && t(rounds ? "tv.round.of" : "tv.round", { round: turn.round, count }),
    !turn && rounds && t("table.rounds", { count }),
    turn?.play_off && t("table.column.play-off"),
    limit !== null && t(goal, { limit }),
    miss && t(`tv.miss.${miss}`),
    real_dice && t("tv.real"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Game} game */
export function headline(game) {
  const { turn, result, seats } = game;
  if (turn) return t("tv.turn", { name: subjectOf(game, turn.seat) });
  if (!result) return t("tv.open", { count: seats.filter((seat) => seat.open).length });
  const names = result.winners.map((seat) => subjectOf(game, seat));
  if (!names.length) return t("tv.nobody");
  if (names.length === 1) return t("result.wins.other", { name: names[0] });
  const tooMany = names.length > MOST_NAMED || format(names).length > ROOM_FOR_NAMES;
  return t(tooMany ? "verdict.shared.many" : "verdict.shared", {
    names,
    count: names.length,
  });
}

/** The event that a finished game rests on: a winner's last, or else anyone's. @param {Game} game */
export const lastOfWinner = ({ events, result }) =>
  events.findLast((event) => result?.winners.includes(event.seat)) ?? events.at(-1);

/** What happened last in the box on show. @param {Game} game */
export function news(game) {
  const event = lastOfWinner(game);
  if (!event) return "";
  const { seat, ended, missed, again, dice, tiles = [], goal = "shut" } = event;
  const name = subjectOf(game, seat);
  if (ended && game.result) return ending(game, event);
  if (ended) return joined(ending(game, event), again && t("tv.again"), roundNews(game, event));
  if (missed) return t("tv.missed", { name });
  if (dice) return t("threw.other", { name, dice });
  return t(`${goal}.other`, { name, tiles: numbersOn(game.rules, tiles) });
}

/** @param {Game} game @param {GameEvent} event */
function ending(game, { seat, ended }) {
  const [name, { reason, penalty = null, points }] = [subjectOf(game, seat), ended ?? {}];
  if (reason === "shut") return t("table.shut.other", { name });
  if (reason === "reopened") return t("table.reopened.other", { name });
  if (points !== undefined) return t("tv.scores", { name, points });
  return penalty === null ? t("tv.missed", { name }) : t("table.leaves.other", { name, penalty });
}

/** Who went out, or took chips, as a box ended. @param {Game} game @param {GameEvent} event */
function roundNews(game, event) {
  const { gone, taker } = changesAt(game, event);
  if (gone.length > MOST_NAMED) return t("table.out.many", { count: gone.length });
  if (gone.length) return t("table.out", { names: gone.map((seat) => subjectOf(game, seat)) });
  return taker && t("table.takes.other", { name: subjectOf(game, taker.seat), count: taker.count });
}
