/** Plays a game's events onto the table, one at a time and in order. */

import { sleep } from "./dom.js";
import { memory, rememberPlace } from "./memory.js";
import * as sound from "./sound.js";
import { sceneOf, state, update } from "./state.js";
import { announce } from "./views/announcer.js";
import { tumble } from "./views/dice.js";
import { narration } from "./words.js";

/** In milliseconds. */
const PACE = { hand: 120, tumble: 440, think: 480, lift: 380, doubleTap: 380 };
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

/** Plays on until a box ends or nothing is left. @param {Sitting} sitting */
export async function playOn(sitting) {
  update(sitting, { busy: true });
  while (sitting === state.sitting && sitting.shown < sitting.game.events.length) {
    if (sceneOf(sitting).phase === "ended") break;
    const event = sitting.game.events[sitting.shown];
    await leadUpTo(sitting, event);
    update(sitting, { shown: sitting.shown + 1, picked: [], flipped: [], inHand: 0 });
    if (event.ended || !sitting.skipping) narrate(sitting);
    if (event.ended) {
      settle(sitting);
      if (event.ended.reason === "shut") sound.lid();
      else sound.knock();
    }
  }
  update(sitting, { busy: false, skipping: false });
}

/** Leaves an ended box for whatever follows it. @param {Sitting} sitting */
export async function goOn(sitting) {
  const more = sitting.shown < sitting.game.events.length;
  update(sitting, { passed: sitting.shown, busy: more });
  rememberPlace(sitting);
  if (sceneOf(sitting).phase !== "result") {
    sound.sweep();
    narrate(sitting);
  }
  if (more) await playOn(sitting);
}

/** Shows an event being made, unless the player made it here. @param {Sitting} sitting @param {GameEvent} event */
async function leadUpTo(sitting, { dice, tiles }) {
  const own = sitting.inHand > 0 || sitting.flipped.length > 0;
  const speed = memory.fast && !own ? FASTER : 1;
  const hurried = () => sitting.skipping || sitting !== state.sitting;
  /** @param {number} time */
  const pause = (time) => (hurried() ? undefined : sleep(time / speed));

  if (!own) await pause(PACE.think);
  if (hurried()) return;
  if (dice) {
    if (!own) await pickUpDice(sitting, dice.length);
    sound.rattle();
    tumble(dice, PACE.tumble / speed);
    await pause(PACE.tumble);
  } else if (tiles && !own) {
    update(sitting, { picked: tiles });
    await pause(PACE.lift);
    sound.clack(tiles.length);
  }
}
