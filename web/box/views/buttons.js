/**
 * The main button and those beside it. They stay in place, and change their meaning.
 *
 * So that no tap does what it wasn't meant for, all three are held for a moment after a tap, and
 * whenever one that could be pressed turns into another by itself.
 */

import { isComplete } from "../../game/selection.js";
import { byId, sleep } from "../../kit/dom.js";
import { go } from "../../kit/screens/router.js";
import { setFittedText } from "../../kit/text/fitting.js";
import { t } from "../../kit/text/strings.js";
import { clear, goOn, roll, shut } from "../actions.js";
import { PACE } from "../pace.js";
import { skip } from "../playback.js";
import { inPlay, state, update } from "../sitting.js";

const PLACES = /** @type {const} */ (["main", "left", "right"]);
const LONGEST_BIG_LABEL = 8;
const BRISK = ["button.roll", "button.shut", "button.reopen", "button.clear"];

/** @type {Controls} */
let controls = {};

/** The lifted tiles and tapped faces that those were drawn for. */
let choice = "";

/** How many holds there are on the brisk buttons, on the others, and on whatever is in the box. */
const holds = { brisk: 0, others: 0, box: 0 };

/** @param {keyof typeof holds} what @param {number} time */
async function hold(what, time) {
  holds[what]++;
  await sleep(time);
  if (!--holds[what] && state.sitting) update(state.sitting);
}

/** @param {boolean} [brisk] Whether it is for something in the run of throwing and shutting. */
export function holdButtons(brisk) {
  hold("brisk", brisk ? PACE.doubleTap : PACE.secondTap);
  hold("others", PACE.secondTap);
}

/** @param {Key} key @param {unknown} live @param {() => void} press @returns {Control} */
export const control = (key, live, press) => ({
  label: t(key),
  press: live ? press : undefined,
  brisk: BRISK.includes(key),
});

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
  passing: (sitting) => ({
    main: sitting.game.events[sitting.shown] ? skipping(sitting) : { label: t("button.roll") },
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
    const { press, brisk } = controls[place] ?? {};
    if (!press) return;
    holdButtons(brisk);
    update(sitting);
    press();
  });
}

/** A tap on the box may stand for the main button. This captures it, before a tile's own listener
 * can change what that button means. @param {Event} event */
function onBox(event) {
  // What is in the box may have changed under the finger too.
  if (holds.box) return event.stopPropagation();
  const { press, also } = controls.main ?? {};
  if (!press || !also || !byId(also).contains(/** @type {Node} */ (event.target))) return;
  if (also === "box") hold("box", PACE.secondTap);
  byId("main").click();
}

byId("box").addEventListener("click", onBox, { capture: true });

/** Whether a button that could be pressed is to become another. @param {Controls} next */
function displaces(next) {
  /** The main button covers the right one's place while that is empty. @param {Controls} row */
  const underFingers = ({ left, main, right }) => [left, main, right ?? main];
  const after = underFingers(next);
  return underFingers(controls).some((old, at) => old?.press && old.label !== after[at]?.label);
}

/** @type {View} */
export function drawButtons(sitting, scene) {
  const undoable = scene.turn && sitting.picked.length;
  const left = control("button.clear", undoable, () => clear(sitting));
  const usual = { left, ...BY_PHASE[scene.phase](sitting, scene) };
  const next = { ...usual, ...sitting.mode.buttons(sitting, scene, usual) };
  // A finger that has just picked a tile or a face is not on its way to the old button.
  const chosen = `${sitting.picked} ${sitting.tapped}`;
  if (chosen === choice && displaces(next)) holdButtons(true);
  choice = chosen;
  // A result's buttons all come where Skip was, so none takes a tap that was meant for it.
  const late = scene.phase === "result" && sitting.settling;
  controls = {};
  for (const place of PLACES) {
    const shown = next[place];
    // Focus moves on from a side button that is spent, so that Enter still plays.
    if (!shown?.press && byId(place) === document.activeElement) byId("main").focus();
    const held = late || holds[shown?.brisk ? "brisk" : "others"];
    controls[place] = shown && held ? { label: shown.label } : shown;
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
  button.hidden = !label;
  button.setAttribute("aria-disabled", `${!press}`);
  button.classList.toggle("wordy", label.length > LONGEST_BIG_LABEL);
  setFittedText(button, label);
}
