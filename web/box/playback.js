/** Plays a game's events onto the table, one at a time and in order. */

import { plays } from "../game/seats/seated.js";
import { hasOwnBoxes, turnAround } from "../game/turns.js";
import { announce } from "../kit/announcer.js";
import { sleep } from "../kit/dom.js";
import * as sound from "../kit/sound.js";
import { BEATS, beatOf, FASTER, forcedMove, lingering, PACE } from "./pace.js";
import { keepPlace } from "./place.js";
import { isQuick, waitsForTap } from "./preferences.js";
import { sceneOf } from "./scene.js";
import { inView, state, update } from "./sitting.js";
import { narration } from "./status.js";
import { tumble } from "./views/dice.js";

/** @type {ReturnType<typeof setTimeout> | undefined} */
let settleTimer;

/** Cuts the playback's pause short. */
let wake = () => {};

/** Holds the buttons for as long as a double tap takes. @param {Sitting} sitting */
export function settle(sitting, time = PACE.doubleTap) {
  clearTimeout(settleTimer);
  settleTimer = setTimeout(() => update(sitting, { settling: false }), time);
  update(sitting, { settling: true });
}

/** @param {Sitting} sitting @param {number} count */
export function pickUpDice(sitting, count) {
  update(sitting, { inHand: count });
  return sleep(PACE.hand);
}

/** @param {Sitting} sitting */
export function narrate(sitting) {
  if (inView(sitting)) announce(narration(sitting, sceneOf(sitting)));
}

/** Plays out at once all that stands before the player's next turn. @param {Sitting} sitting */
export function skip(sitting) {
  update(sitting, { skipping: true });
  wake();
}

/** Plays on until nothing is left, or an ended box waits for a tap. @param {Sitting} sitting */
export async function playOn(sitting) {
  if (sitting.busy) return update(sitting);
  update(sitting, { busy: true });
  while (sitting === state.sitting) {
    const { last, phase, goesOn } = sceneOf(sitting);
    if (last && (last.ended || phase === "passing")) {
      // Online, the others would be kept waiting too.
      if (!goesOn || (last.ended && waitsForTap() && !sitting.game.online)) break;
      await pause(sitting, lingering(sitting.game, last, haste()));
      if (sitting === state.sitting) pass(sitting);
    } else if (sitting.shown < sitting.game.events.length) {
      await showNext(sitting);
    } else {
      break;
    }
  }
  update(sitting, { busy: false, skipping: false });
}

/** Leaves a turn that is over for whatever follows it. @param {Sitting} sitting */
export function pass(sitting) {
  const { ended } = sitting.game.events[sitting.shown - 1];
  update(sitting, { passed: sitting.shown });
  keepPlace(sitting);
  const { phase, turn, seat } = sceneOf(sitting);
  if (!ended && phase !== "result") return sitting.game.seats[seat].computer || narrate(sitting);
  const costly = phase === "result" || sitting.game.real_dice;
  if (phase !== "watch") settle(sitting, costly ? PACE.lateTap : PACE.doubleTap);
  if (sitting.skipping && !turn && phase !== "result") return;
  if (phase !== "result") sound.sweep();
  narrate(sitting);
}

const haste = () => (isQuick() ? FASTER : 1);

/** @param {Sitting} sitting */
const hurried = (sitting) => sitting.skipping || sitting !== state.sitting;

/** @param {Sitting} sitting @param {number} time @returns {Promise<void>} */
const pause = (sitting, time) =>
  new Promise((over) => {
    if (hurried(sitting)) return over();
    wake = over;
    sleep(time).then(over);
  });

/** @param {Sitting} sitting */
async function showNext(sitting) {
  const event = sitting.game.events[sitting.shown];
  const byComputer = sitting.game.seats[event.seat].computer;
  await leadUpTo(sitting, event, byComputer ? computersTimes(sitting) : { think: 0, ...PACE });
  if (sitting !== state.sitting) return;

  const cleared = { picked: [], flipped: [], tapped: [], inHand: 0 };
  Object.assign(sitting, { shown: sitting.shown + 1, ...cleared });
  const scene = sceneOf(sitting);
  update(sitting, { picked: forcedMove(scene) ?? [] });
  // A computer plays faster than speech, so its turn is told all at once, at the end.
  const over = event.ended || scene.phase === "passing";
  if (event.missed && !byComputer && !sitting.skipping) sound.knock();
  if (over || scene.turn || !(byComputer || sitting.skipping)) narrate(sitting);
  if (scene.phase !== "ended") return;
  if (!byComputer || waitsForTap()) settle(sitting);
  if (sitting.skipping) return;
  if (event.ended?.reason === "shut") sound.lid();
  else sound.knock();
}

/** @param {Sitting} sitting */
function computersTimes({ game, shown }) {
  const beat = (hasOwnBoxes(game) ? PACE.briskBeat : beatOf(turnAround(game, shown))) / haste();
  const { think, tumble, lift } = BEATS;
  return { think: think * beat, hand: 0, tumble: tumble * beat, lift: lift * beat };
}

/**
 * Shows an event being made, as far as the player has not made it here.
 * @param {Sitting} sitting @param {GameEvent} event
 * @param {{think: number, hand: number, tumble: number, lift: number}} times
 */
async function leadUpTo(sitting, { type, seat, dice, tiles }, times) {
  if (dice) {
    if (times.think) await pause(sitting, times.think);
    if (hurried(sitting)) return;
    if (!sitting.inHand) {
      update(sitting, { inHand: dice.length });
      if (times.hand) await pause(sitting, times.hand);
    }
    sound.rattle();
    tumble(dice, times.tumble);
    await pause(sitting, times.tumble);
  } else if (tiles && type === "shut" && !plays(sitting.game, seat) && !hurried(sitting)) {
    update(sitting, { picked: tiles });
    await pause(sitting, times.lift);
    sound.clack(tiles.length);
  }
}
