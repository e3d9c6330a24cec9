/** The end of a match: who won, and the sum that makes the score. */

import { byId, changed, el } from "../dom.js";
import { chime } from "../sound.js";
import { t } from "../strings.js";
import { about, nameOf, status } from "../words.js";
import { announce } from "./announcer.js";

const panel = byId("verdict");

/** @param {Sitting} sitting @param {Scene} scene */
export function drawVerdict(sitting, scene) {
  const { game } = sitting;
  panel.hidden = scene.phase !== "result";
  if (!changed(panel, panel.hidden ? "" : game.id) || panel.hidden || !game.result) return;

  const { winners } = game.result;
  const outcome = winners.length > 1 ? "draw" : winners[0] === 0 ? "win" : "loss";
  const won = outcome === "win" && game.seats[0].mine;
  const headline =
    won || outcome === "draw"
      ? t(`result.${outcome}`)
      : t("result.other", { name: nameOf(game, winners[0]) });
  const points = game.seats[0].points ?? 0;
  const bonus = game.seats[0].bonus ?? 0;
  const rounds = game.events.flatMap(({ seat, ended }) => (!seat && ended?.points) || []);
  const working = t(`result.sum.${outcome}`, {
    base: points - bonus,
    bonus,
    points,
    rounds: rounds.join(" + "),
  });

  panel.classList.toggle("won", won);
  panel.replaceChildren(
    el("h2", {}, headline),
    el("div", { class: "medal" }, el("b", {}, `${points}`), ` ${about(game, 0, "result.points")}`),
    el("p", {}, working),
  );
  announce(`${headline} ${status(sitting, scene)} ${working}`);
  if (won) chime();
}
