/** The end of a game: who won, and with what. */

import { byId, changed, el } from "../dom.js";
import { chime } from "../sound.js";
import { t } from "../strings.js";
import { about, status } from "../words.js";
import { announce } from "./announcer.js";

const panel = byId("verdict");

/** @param {Sitting} sitting @param {Scene} scene */
export function drawVerdict(sitting, scene) {
  const { game } = sitting;
  panel.hidden = scene.phase !== "result";
  if (!changed(panel, panel.hidden ? "" : game.id) || panel.hidden || !game.result) return;

  const { headline, won, figure, caption, detail } = (sitting.mode?.verdict ?? matchVerdict)(game);
  panel.classList.toggle("won", won);
  panel.replaceChildren(
    el("h2", {}, headline),
    el(
      "div",
      { class: "medal" },
      el("b", { class: figure.length > 4 && "long" }, figure),
      ` ${caption}`,
    ),
    el("p", {}, detail),
  );
  for (const sentence of [headline, status(sitting, scene), detail]) announce(sentence);
  if (won) chime();
}

/** @param {Game} game @returns {Verdict} */
function matchVerdict(game) {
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
