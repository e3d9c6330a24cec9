/** The words and switches around the box. */

import { byId, setText } from "../dom.js";
import { memory, remember } from "../memory.js";
import { plays, state, update } from "../state.js";
import { t } from "../strings.js";
import { isYou, nameOf, status } from "../words.js";

byId("sound").addEventListener("click", (event) => {
  // After a click, Enter should go on playing, and not turn the sound back.
  if (event.detail) byId("main").focus();
  remember({ sound: !memory.sound });
  update(state.sitting);
});

/** @param {Sitting} sitting @param {Scene} scene */
export function drawSurround(sitting, scene) {
  const { game } = sitting;
  const { seat, round, phase, last } = scene;
  const way = game.day ? "daily" : game.challenge || !game.level ? "friends" : "level";
  const [mine, name] = [isYou(game, seat), nameOf(game, seat)];
  const kind = game.day || game.challenge ? (game.ranked ? way : "unranked") : "level";
  const whose = t(mine ? `whose.${kind}` : "whose.other", { name, round });
  setText(byId("status"), status(sitting, scene));
  setText(byId("whose"), phase === "result" ? "" : whose);
  setText(byId("level-name"), t(`level.${game.level ?? memory.level}`));
  for (const id of ["level", "daily", "friends"]) {
    byId(id).setAttribute("aria-current", `${id === way}`);
  }
  const closed = last?.ended?.reason === "shut";
  if (closed) setText(byId("lid"), mine ? t("lid") : t("lid.other", { name }));
  byId("box").classList.toggle("closed", closed);
  byId("box").classList.toggle("theirs", !plays(game, seat) && phase !== "result");
  byId("check").setAttribute("href", game.id ? `/games/${game.id}/dice` : "/dice");
  byId("sound").setAttribute("aria-pressed", `${memory.sound}`);
}
