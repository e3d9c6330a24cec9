/** What the player can do at the box. */

import { announce } from "../kit/announcer.js";
import { showNotice } from "../kit/notice.js";
import { Refusal } from "../kit/requests.js";
import * as sound from "../kit/sound.js";
import { t } from "../kit/strings.js";
import { keepPlace, recent, unsent } from "./place.js";
import { narrate, pickUpDice, playOn, settle } from "./playback.js";
import { autoShut } from "./preferences.js";
import { sceneOf, sitAt } from "./scene.js";
import { isComplete, toggled } from "./selection.js";
import { state, update } from "./sitting.js";
import { runningSum } from "./words.js";

/** @param {Game} game */
const placeOf = ({ id, seq }) => `${id} ${seq}`;

/** Puts a game on the table. @param {Seating} seating @returns {Sitting} */
export function sitDown(seating, passed = recent.get()[seating.game.id]?.passed) {
  const sitting = sitAt(seating, passed);
  state.sitting = sitting;
  keepPlace(sitting);
  update(sitting);
  const scene = sceneOf(sitting);
  if (sitting.game.id && scene.phase !== "result") narrate(sitting);
  // A move that was still on its way when the page was reloaded.
  const { place, tiles } = unsent.get();
  if (place === placeOf(sitting.game) && scene.turn?.dice) shut(sitting, tiles);
  return sitting;
}

/** @param {Sitting} sitting @param {number} count */
export const roll = (sitting, count) =>
  send(sitting, { type: "roll", count }, pickUpDice(sitting, count));

/** @param {Sitting} sitting */
export function shut(sitting, tiles = sitting.picked) {
  update(sitting, { flipped: tiles, picked: [], unfit: null });
  sound.clack(tiles.length);
  unsent.set({ place: placeOf(sitting.game), tiles });
  return send(sitting, { type: "shut", tiles });
}

/** Lifts a tile, or puts it back. @param {Sitting} sitting @param {number} tile */
export function pick(sitting, tile) {
  const { turn, open, aim, pickable, aided } = sceneOf(sitting);
  if (!pickable.has(tile)) {
    if (!turn?.dice || !tile || open.includes(tile) !== (aim === "shut")) return;
    update(sitting, { unfit: tile });
    return announce(sitting.mode.status(sitting, sceneOf(sitting)));
  }
  const picked = toggled(sitting.picked, tile);
  update(sitting, { picked, unfit: null });
  if (aided && picked.includes(tile) && autoShut.get() && isComplete(turn, picked)) {
    settle(sitting);
    return shut(sitting);
  }
  sound.tick();
  if (!aided || !turn?.dice) return;
  announce(picked.length ? runningSum(picked, turn.dice, turn) : t("say.cleared"));
}

/** @param {Sitting} sitting */
export function clear(sitting) {
  if (!sceneOf(sitting).turn || !(sitting.picked.length || sitting.tapped.length)) return;
  update(sitting, { picked: [], tapped: [], unfit: null });
  announce(t("say.cleared"));
}

/** Catches up with play at another device, or in another window. @param {Sitting} sitting */
export async function refresh(sitting) {
  const known = sitting.game;
  if (!known.id || (known.result && !known.online) || sitting.sending) return;
  const game = await sitting.host.read(known.id, known).catch(() => known);
  if (sitting !== state.sitting || sitting.sending || game.seq <= sitting.game.seq) return;
  if (game.online) hear(sitting, game);
  else sitDown({ ...sitting, game });
}

/** @param {Sitting} sitting @param {Action} action @param {Promise<void>} [animation] */
export async function send(sitting, action, animation) {
  const { host, settings = {} } = sitting;
  update(sitting, { sending: true });
  try {
    if (!sitting.game.id) {
      sitting.game = await host.start(settings);
      keepPlace(sitting);
      // It was begun already, in another window.
      if (sitting.game.seq) return sitDown(sitting);
    }
    const [game] = await Promise.all([host.act(sitting.game, action), animation]);
    sitting.sending = false;
    await hear(sitting, game);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    unsent.set({ place: "", tiles: [] });
    showNotice(error.message);
    const game = await host.read(sitting.game.id, sitting.game).catch(() => sitting.game);
    if (sitting === state.sitting) sitDown({ ...sitting, game });
  }
}

/** Plays out what is new, or goes straight back if play was undone. @param {Sitting} sitting @param {Game} game */
async function hear(sitting, game) {
  const undone = sitting.game.events.some((event, at) => event.index !== game.events[at]?.index);
  sitting.game = game;
  if (undone && sitting === state.sitting) settle(sitDown(sitting, game.events.length));
  else await playOn(sitting);
}
