/** The end of a game: who won, and with what. */

import { parked } from "../../hosts/bookmarks.js";
import { byId, changed, el } from "../../kit/dom.js";
import { chime } from "../../kit/sound.js";
import { t } from "../../kit/text/strings.js";

const panel = byId("verdict");

/** @param {Sitting} sitting @param {Scene} scene */
export function drawVerdict(sitting, scene) {
  const { game, mode } = sitting;
  const verdict = scene.phase === "result" && mode.verdict?.(game);
  panel.hidden = !verdict;
  panel.classList.toggle("settling", sitting.settling);
  if (!changed(panel, verdict ? game.id : "") || !verdict) return;

  const { headline, won, figure, caption, detail, footnote, onward } = verdict;
  panel.classList.toggle("won", won);
  const number = el("b", { class: figure.length > 4 && "long" }, figure);
  const medal = el("div", { class: "medal" }, number, ` ${caption}`);
  panel.replaceChildren(el("h2", {}, headline), medal, el("p", {}, detail));
  if (footnote) {
    const line = panel.appendChild(el("p", { class: "footnote" }));
    footnote().then((text) => line.append(text));
  }
  const way = parked.get() ? [t("nav.parked"), `/games/${parked.get()}`] : onward;
  if (way) panel.append(el("a", { href: way[1] }, way[0]));
  if (won) chime();
}
