/** The words and switches around the box. */

import { byId, setText } from "../dom.js";
import { memory, remember } from "../memory.js";
import { state, update } from "../state.js";
import { t } from "../strings.js";
import { about, status } from "../words.js";

byId("sound").addEventListener("click", () => {
  remember({ sound: !memory.sound });
  update(state.sitting);
});

/** @param {Sitting} sitting @param {Scene} scene */
export function drawSurround(sitting, scene) {
  const { game } = sitting;
  const { seat, round, phase, last } = scene;
  setText(byId("status"), status(sitting, scene));
  setText(byId("whose"), phase === "result" ? "" : about(game, seat, "whose", { round }));
  setText(byId("level-name"), t(`level.${game.level}`));
  byId("box").classList.toggle("closed", last?.ended?.reason === "shut");
  byId("check").setAttribute("href", game.id ? `/games/${game.id}/dice` : "/dice");
  byId("sound").setAttribute("aria-pressed", `${memory.sound}`);
}
