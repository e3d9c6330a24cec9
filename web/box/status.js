/** The status line and the narration, where a mode has nothing of its own to say. */

import { subjectOf } from "../game/seats/names.js";
import { isSeated } from "../game/seats/seated.js";
import { about, deed, joined, spoken, turned } from "../game/sentences.js";
import { countPrompt, whyNoMove } from "../game/throws.js";
import { inSight } from "../game/tiles.js";
import { turnAround } from "../game/turns.js";
import { t } from "../kit/text/strings.js";
import { movePrompt } from "./move-prompt.js";

/** The status line where a mode has nothing of its own to say. @param {Sitting} sitting @param {Scene} scene */
export function usualStatus(sitting, scene) {
  const { game, flipped, busy } = sitting;
  const { phase, seat, last, turn, aim, toTurn, automatic } = scene;
  if (turn?.dice) return joined(...movePrompt(sitting, scene, turn));
  if (turn) {
    const { operations = ["add"], cover } = game.rules;
    const count = countPrompt(game.rules, turn);
    const added = `${operations}` === "add" && cover !== "single";
    if (turn.counts.length > 1) return count;
    if (!last) return count || t(added ? "status.first" : "status.first.fit");
    const again = !automatic && t("status.again");
    return joined(t("status.to-go", { count: toTurn.length }), count || again);
  }
  if (flipped.length) return turned(game, seat, aim, flipped);
  if (last?.missed) return joined(whyNoMove(game.rules, last), about(game, seat, "passes"));
  if (last && phase === "passing") return deed(game, last);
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
  const over = last && (last.ended || phase === "passing");
  // Here the status line tells the move itself.
  const moved = phase === "passing" && last?.tiles;
  return joined(
    over && game.seats[last.seat].computer && earlierPlay(sitting, scene),
    unsummed || (last && !moved && deed(game, last)),
    turn?.dice && t("say.open", { tiles: spoken(game.rules, inSight(game.rules, open)) }),
    (phase !== "watch" || !last) && mode.status(sitting, scene),
    mode.unsaid?.(sitting, scene),
    turn?.hint?.tiles && t("say.best", { tiles: spoken(game.rules, turn.hint.tiles) }),
  );
}

/** In one sentence, the turn before its last event: all that was turned, or its only throw.
 * @param {Sitting} sitting @param {Scene} scene */
function earlierPlay({ game, shown }, { seat, aim }) {
  const earlier = turnAround(game, shown - 1).slice(0, -1);
  const tiles = earlier.flatMap((event) => event.tiles ?? []);
  return tiles.length ? turned(game, seat, aim, tiles) : earlier[0] && deed(game, earlier[0]);
}
