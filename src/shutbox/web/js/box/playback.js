/** Plays a game's events onto the table, one at a time and in order. */

import { announce } from "../kit/announcer.js";
import { sleep } from "../kit/dom.js";
import * as sound from "../kit/sound.js";
import { tumble } from "./dice.js";
import { keepPlace } from "./place.js";
import { fast } from "./preferences.js";
import { plays, sceneOf } from "./scene.js";
import { state, update } from "./sitting.js";
import { narration } from "./words.js";

/** In milliseconds. */
const PACE = { hand: 120, tumble: 440, think: 480, lift: 380, linger: 2000, doubleTap: 380 };
const FASTER = 3;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let settleTimer;

/** Holds the main button for as long as a double tap takes. @param {Sitting} sitting */
export function settle(sitting) {
  clearTimeout(settleTimer);
  settleTimer = setTimeout(() => update(sitting, { settling: false }), PACE.doubleTap);
  update(sitting, { settling: true });
}

/** @param {Sitting} sitting @param {number} count */
export function pickUpDice(sitting, count) {
  update(sitting, { inHand: count });
  return sleep(PACE.hand);
}

/** @param {Sitting} sitting */
export function narrate(sitting) {
  announce(narration(sitting, sceneOf(sitting)));
}

/** Plays on until nothing is left, or a box ends that should stay in view. @param {Sitting} sitting */
export async function playOn(sitting) {
  if (sitting.busy) return update(sitting);
  update(sitting, { busy: true });
  while (sitting === state.sitting) {
    const scene = sceneOf(sitting);
    if (scene.phase === "ended") {
      if (!scene.goesOn) break;
      if (!sitting.skipping) await sleep(PACE.linger / (fast.get() ? FASTER : 1));
      if (sceneOf(sitting).last === scene.last) pass(sitting);
    } else if (sitting.shown < sitting.game.events.length) {
      await show(sitting, sitting.game.events[sitting.shown]);
    } else {
      break;
    }
  }
  update(sitting, { busy: false, skipping: false });
}

/** Leaves an ended box for whatever follows it. @param {Sitting} sitting */
export function goOn(sitting) {
  pass(sitting);
  return playOn(sitting);
}

/** @param {Sitting} sitting */
function pass(sitting) {
  update(sitting, { passed: sitting.shown });
  keepPlace(sitting);
  if (sceneOf(sitting).phase === "result" || sitting.skipping) return;
  sound.sweep();
  narrate(sitting);
}

/** @param {Sitting} sitting @param {GameEvent} event */
async function show(sitting, event) {
  await leadUpTo(sitting, event);
  update(sitting, { shown: sitting.shown + 1, picked: [], flipped: [], inHand: 0, tapped: [] });
  if (event.ended || !sitting.skipping) narrate(sitting);
  if (!event.ended || sceneOf(sitting).phase !== "ended") return;
  settle(sitting);
  if (event.ended.reason === "shut") sound.lid();
  else if (!sitting.skipping) sound.knock();
}

/** Shows an event being made, unless the player made it here. @param {Sitting} sitting @param {GameEvent} event */
async function leadUpTo(sitting, { type, seat, dice, tiles }) {
  const own = plays(sitting.game, seat);
  // Another person has done their thinking already.
  const thinks = sitting.game.seats[seat].computer;
  const speed = fast.get() && !own ? FASTER : 1;
  const hurried = () => sitting.skipping || sitting !== state.sitting;
  /** @param {number} time */
  const pause = (time) => (hurried() ? undefined : sleep(time / speed));

  if (thinks) await pause(PACE.think);
  if (hurried()) return;
  if (dice) {
    if (!sitting.inHand) await pickUpDice(sitting, dice.length);
    sound.rattle();
    tumble(dice, PACE.tumble / speed);
    await pause(PACE.tumble);
  } else if (tiles && type === "shut" && !own) {
    update(sitting, { picked: tiles });
    await pause(PACE.lift);
    sound.clack(tiles.length);
  }
}
