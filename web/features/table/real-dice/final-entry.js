/** Asks about an entry of real dice that would end the game beyond undoing. */

import { send, shut } from "../../../box/actions.js";
import { narrate, settle } from "../../../box/playback.js";
import { update } from "../../../box/sitting.js";
import { control } from "../../../box/views/buttons.js";
import { joined, spoken } from "../../../game/sentences.js";
import { announce } from "../../../kit/announcer.js";
import { byId, changed, el } from "../../../kit/dom.js";
import { setFittedText } from "../../../kit/text/fitting.js";
import { t } from "../../../kit/text/strings.js";
import { faces } from "../../../widgets/pictures/sketch.js";

const [thrown, entered] = [el("div", { "aria-hidden": "true" }), el("p")];
export const question = el(
  "div",
  { id: "question", class: "over-tray", hidden: true },
  thrown,
  entered,
);

/**
 * No entry is made with the left button, so no second tap or Enter can confirm one. Nor can a
 * hasty tap on Undo, which keeps its place.
 * @param {Sitting} sitting @param {Action} entry @returns {Controls}
 */
export const answers = (sitting, entry) => ({
  main: control("button.correct", !sitting.settling, () => correct(sitting)),
  left: control("button.confirm", !sitting.settling, () => confirm(sitting, entry)),
  right: { label: t("button.undo") },
});

/** @param {Sitting} sitting @param {Action} entry */
function confirm(sitting, entry) {
  sitting.unconfirmed = null;
  const regardless = { unless_final: false };
  if (entry.type === "shut") shut(sitting, entry.tiles, regardless);
  else send(sitting, { ...entry, ...regardless });
}

/** Tiles stay lifted, and faces are tapped in afresh. @param {Sitting} sitting @returns {boolean} Whether there was a question. */
export function correct(sitting) {
  if (!sitting.unconfirmed) return false;
  update(sitting, { unconfirmed: null, tapped: [] });
  byId("main").focus();
  settle(sitting);
  narrate(sitting);
  return true;
}

/** @param {Rules} rules @param {Action} entry @param {Scene["aim"]} aim */
function inWords(rules, { type, dice, tiles = [] }, aim) {
  if (dice) return t("final.threw", { dice });
  if (!tiles.length) return t("final.leave.none");
  const inOrder = [...tiles].sort((a, b) => a - b);
  return t(type === "leave" ? "final.leave" : `final.${aim}`, { tiles: spoken(rules, inOrder) });
}

/** @type {View} */
export function drawQuestion({ game, unconfirmed }, { aim }) {
  const words = unconfirmed ? inWords(game.rules, unconfirmed, aim) : "";
  question.hidden = !words;
  byId("left").classList.toggle("irreversible", Boolean(words));
  if (!changed(question, words) || !unconfirmed) return;
  const dice = unconfirmed.dice ?? game.turn?.dice;
  thrown.replaceChildren(...(dice ? [faces(dice)] : []));
  setFittedText(entered, words);
  byId("main").focus();
  announce(joined(words, t("final.ask")));
}
