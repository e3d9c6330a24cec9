/** The words and switches around the box. */

import { isYou, nameOf, subjectOf } from "../../game/seats/names.js";
import { plays } from "../../game/seats/seated.js";
import { byId, setHref, setText } from "../../kit/dom.js";
import { soundOn } from "../../kit/sound.js";
import { setFittedText } from "../../kit/text/fitting.js";
import { t } from "../../kit/text/strings.js";
import { inPlay, update } from "../sitting.js";

byId("sound").onclick = inPlay((sitting, event) => {
  // After a click, Enter should go on playing, and not turn the sound back.
  if (event.detail) byId("main").focus();
  soundOn.set(!soundOn.get());
  update(sitting);
});

/** Underlines the link that leads to a game such as this one, if any. @param {string | null} id */
export function markWay(id) {
  for (const way of byId("ways").children) way.setAttribute("aria-current", `${way.id === id}`);
}

/** @type {View} */
export function drawSurround(sitting, scene) {
  const [{ game, mode }, { seat, round, phase, last }] = [sitting, scene];
  const mine = isYou(game, seat);
  const whose = mine ? (scene.title ?? t("whose.you")) : nameOf(game, seat);
  setFittedText(byId("status"), mode.status(sitting, scene));
  setText(byId("whose"), phase === "result" ? "" : t("whose", { whose, round }));
  const closed = last?.ended?.reason === "shut";
  if (closed)
    setText(byId("lid"), mine ? t("lid") : t("lid.other", { name: subjectOf(game, seat) }));
  byId("box").classList.toggle("closed", closed);
  byId("box").classList.toggle("reopening", scene.aim === "reopen");
  byId("box").classList.toggle("theirs", !plays(game, seat) && phase !== "result");
  setHref(byId("check"), game.id ? `/games/${game.id}/dice` : "/dice");
  byId("sound").setAttribute("aria-pressed", `${soundOn.get()}`);
}
