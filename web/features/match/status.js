/** A match, in sentences. */

import { isQuick, speed } from "../../box/preferences.js";
import { endingsPassed, usualStatus } from "../../box/status.js";
import { isSeated } from "../../game/seats/seated.js";
import { about, joined } from "../../game/sentences.js";
import { whyNoMove } from "../../game/throws.js";
import { bestMoves } from "../../hosts/best-moves.js";
import { t } from "../../kit/text/strings.js";

/** What a match is played for, if for more than itself. @param {Game} game */
export function occasionOf({ day, challenge, ranked }) {
  if (!day && !challenge) return null;
  if (!ranked) return "unranked";
  return day ? "daily" : "challenge";
}

/** Until the player has chosen one way or the other. @param {Game} game */
export const offersQuickPlay = (game) => !speed.known() && !occasionOf(game) && isSeated(game);

/** @type {Mode["status"]} */
export function status(sitting, scene) {
  const [{ game }, { phase, last, turn }] = [sitting, scene];
  const [before, latest] = [-2, -1].map((back) => endingsPassed(sitting).at(back));
  if (phase === "result") return outcome(game);
  if (last?.ended) return joined(last.dice && whyNoMove(game.rules, last), score(game, last));
  // The computer's throws go by too fast to read, so the player's own result stays.
  if (phase === "watch" && latest?.seat === 0)
    return joined(score(game, latest), usualStatus(sitting, scene));
  if (last || !turn) return usualStatus(sitting, scene);
  if (!before || !latest)
    return t(`status.${occasionOf(game) ?? (isQuick() ? "quick" : "opening")}`);
  const round = t(turn.round === game.rounds ? "status.last" : "status.fresh", {
    round: turn.round,
  });
  return joined(bothScores(before, latest), round);
}

/** @param {Game} game */
function outcome(game) {
  if (game.par !== null) return t("result.par", { par: game.par });
  const [mine, theirs] = game.seats.map((seat) => (seat.points ?? 0) - (seat.bonus ?? 0));
  const totals = about(game, 0, "result.score", { mine, theirs });
  return joined(totals, offersQuickPlay(game) && t("result.quick"));
}

/** @param {GameEvent} event */
const figuresOf = ({ ended }) => ({ penalty: ended?.penalty ?? 0, points: ended?.points ?? 0 });

/** @param {Game} game @param {GameEvent} ending */
const score = (game, ending) =>
  about(game, ending.seat, ending.open.length ? "ended.leaves" : "ended.shut", figuresOf(ending));

/** @param {GameEvent} mine @param {GameEvent} theirs */
function bothScores(mine, theirs) {
  const { penalty: theirPenalty, points: theirPoints } = figuresOf(theirs);
  return t("status.both", { ...figuresOf(mine), theirPenalty, theirPoints });
}

/** @param {Game} game @returns {Verdict} */
export function verdict(game) {
  const winners = game.result?.winners ?? [];
  const end = winners.length > 1 ? "draw" : winners[0] === 0 ? "win" : "loss";
  const [points, bonus] = [game.seats[0].points ?? 0, game.seats[0].bonus ?? 0];
  const rounds = game.events.flatMap(({ seat, ended }) => (!seat && ended?.points) || []);
  return {
    headline: end === "draw" ? t("result.draw") : about(game, winners[0], "result.wins"),
    won: end === "win",
    figure: `${points}`,
    caption: about(game, 0, "result.points"),
    detail: t(`result.sum.${end}`, {
      base: points - bonus,
      bonus,
      points,
      rounds: rounds.join(" + "),
    }),
    footnote: () => bestMoves(game),
  };
}
