/** The main button and those beside it. They stay in place, and change their meaning. */

import { byId } from "../kit/dom.js";
import { setFittedText } from "../kit/fitting.js";
import { go } from "../kit/router.js";
import { t } from "../kit/strings.js";
import { clear, goOn, roll, shut } from "./intents.js";
import { settle, skip } from "./playback.js";
import { isComplete } from "./selection.js";
import { inPlay } from "./sitting.js";

const PLACES = /** @type {const} */ (["main", "left", "right"]);
const LONGEST_BIG_LABEL = 8;

/** @type {Controls} */
let controls = {};

/** @param {Key} key @param {unknown} live @param {() => void} press @returns {Control} */
export const control = (key, live, press) => ({ label: t(key), press: live ? press : undefined });

/** @param {Sitting} sitting @returns {Control} */
const skipping = (sitting) => ({
  ...control("button.skip", !sitting.settling, () => skip(sitting)),
  also: "box",
});

/** @type {Record<Phase, (sitting: Sitting, scene: Scene) => Controls>} */
const BY_PHASE = {
  roll(sitting, { turn, count }) {
    const other = turn?.counts.find((each) => each !== count);
    /** @param {number} dice @param {boolean} counted */
    const throwing = (dice, counted) =>
      control(
        counted ? `button.roll.${/** @type {1 | 2 | 3 | 4} */ (dice)}` : "button.roll",
        turn && !sitting.settling,
        () => roll(sitting, dice),
      );
    const unusual = Boolean(turn) && count < sitting.game.rules.dice;
    /** @type {Control} */
    const main = { ...throwing(count, Boolean(other) || unusual), also: "tray" };
    return other ? { main, left: throwing(other, true) } : { main };
  },
  shut: (sitting, { turn, aim }) => ({
    main: control(
      aim === "shut" ? "button.shut" : "button.reopen",
      isComplete(turn, sitting.picked),
      () => shut(sitting),
    ),
  }),
  watch: (sitting) => ({
    main: sitting.busy ? skipping(sitting) : control("button.own", true, () => go("/match")),
  }),
  ended(sitting, { round }) {
    if (sitting.busy) return { main: skipping(sitting) };
    return { main: control(whatFollows(sitting, round), !sitting.settling, () => goOn(sitting)) };
  },
  result: ({ game }) =>
    game.reviewable
      ? { right: control("button.review", true, () => go(`/games/${game.id}/review`)) }
      : {},
};

/** @param {Sitting} sitting @param {number} round */
function whatFollows({ game, shown }, round) {
  const next = game.events[shown] ?? game.turn;
  if (!next) return "button.result";
  if (game.seats[next.seat].computer) return "button.computer";
  return next.round > round ? "button.next-round" : "button.go-on";
}

for (const place of PLACES) {
  byId(place).onclick = inPlay((sitting) => {
    const press = controls[place]?.press;
    if (press && place === "main") settle(sitting);
    press?.();
  });
}

for (const part of ["tray", "box"]) {
  // On the way down, before a tap on a tile can change what the main button means.
  const asMain = () => controls.main?.also === part && byId("main").click();
  byId(part).addEventListener("click", asMain, { capture: true });
}

/** @type {View} */
export function drawButtons(sitting, scene) {
  const undoable = scene.turn && sitting.picked.length;
  const left = control("button.clear", undoable, () => clear(sitting));
  const usual = { left, ...BY_PHASE[scene.phase](sitting, scene) };
  controls = { ...usual, ...sitting.mode.buttons(sitting, scene, usual) };
  // A result's buttons all come where Skip was, so none takes a tap that was meant for it.
  const held = scene.phase === "result" && sitting.settling;
  for (const place of PLACES) {
    const shown = controls[place];
    if (shown && held) controls[place] = { label: shown.label };
    drawButton(byId(place), controls[place]);
  }
  const tappable = controls.main?.press && controls.main.also;
  byId("tray").classList.toggle("ready", tappable === "tray");
  byId("tray").classList.toggle("skippable", tappable === "box");
}

/** With no game on the table, there is nothing to press. */
export function disableButtons() {
  for (const place of PLACES) byId(place).setAttribute("aria-disabled", "true");
}

/** @param {HTMLElement} button @param {Control} [control] */
function drawButton(button, { label, press } = { label: "" }) {
  // Focus moves on from a side button that is spent, so that Enter still plays.
  if (!press && button === document.activeElement) byId("main").focus();
  button.hidden = !label;
  button.setAttribute("aria-disabled", `${!press}`);
  button.classList.toggle("wordy", label.length > LONGEST_BIG_LABEL);
  setFittedText(button, label);
}
