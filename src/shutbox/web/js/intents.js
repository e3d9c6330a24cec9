/** What the player can do at the box. */

import * as api from "./api.js";
import { memory, remember, rememberPlace } from "./memory.js";
import { narrate, pickUpDice, playOn, settle } from "./playback.js";
import { isComplete, pickable, toggled } from "./selection.js";
import * as sound from "./sound.js";
import { sceneOf, sitAt, state, update } from "./state.js";
import { t } from "./strings.js";
import { announce } from "./views/announcer.js";
import { showNotice } from "./views/notice.js";
import { runningSum, status } from "./words.js";

/** @param {Game} game */
const placeOf = ({ id, seq }) => `${id} ${seq}`;

/** Puts a game on the table. @param {Game} game @returns {void} */
export function sitDown(game, mode = state.sitting.mode) {
  state.sitting = { ...sitAt(game), mode: game.level ? undefined : mode };
  rememberPlace(state.sitting);
  update(state.sitting);
  const scene = sceneOf(state.sitting);
  if (game.id && scene.phase !== "result") narrate(state.sitting);
  // A move that was still on its way when the page was reloaded.
  const { place, tiles } = memory.unsent;
  if (place === placeOf(game) && scene.turn?.dice)
    shut(Object.assign(state.sitting, { picked: tiles }));
}

/** @param {Sitting} sitting @param {number} count */
export function roll(sitting, count) {
  return send(sitting, { type: "roll", count }, pickUpDice(sitting, count));
}

/** @param {Sitting} sitting */
export function shut(sitting) {
  const tiles = sitting.picked;
  update(sitting, { flipped: tiles, picked: [], unfit: null });
  sound.clack(tiles.length);
  remember({ unsent: { place: placeOf(sitting.game), tiles } });
  return send(sitting, { type: "shut", tiles });
}

/** Lifts a tile, or puts it back. @param {Sitting} sitting @param {number} tile */
export function pick(sitting, tile) {
  const { turn, open, goal } = sceneOf(sitting);
  if (sitting.mode?.pick(sitting, tile)) return;
  if (!turn?.dice || !tile || open.includes(tile) !== (goal === "shut")) return;
  if (!pickable(turn, sitting.picked).has(tile)) {
    update(sitting, { unfit: tile });
    announce(status(sitting, sceneOf(sitting)));
    return;
  }
  const picked = toggled(sitting.picked, tile);
  update(sitting, { picked, unfit: null });
  if (picked.includes(tile) && memory.autoShut && isComplete(turn, picked)) {
    settle(sitting);
    shut(sitting);
    return;
  }
  sound.tick();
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
  const game = await api.readOn(known).catch(() => known);
  if (sitting !== state.sitting || sitting.sending || game.seq <= sitting.game.seq) return;
  if (game.online) hear(sitting, game);
  else sitDown(game);
}

/** @param {Sitting} sitting @param {Action} action @param {Promise<void>} [animation] */
export async function send(sitting, action, animation) {
  update(sitting, { sending: true });
  try {
    if (!sitting.game.id) {
      await begin(sitting);
      // It was begun already, in another window.
      if (sitting.game.seq) return sitDown(sitting.game);
    }
    const [game] = await Promise.all([api.act(sitting.game, action), animation]);
    sitting.sending = false;
    await hear(sitting, game);
  } catch (error) {
    if (!(error instanceof api.Refusal)) throw error;
    remember({ unsent: { place: "", tiles: [] } });
    showNotice(error.message);
    const game = await api.readOn(sitting.game).catch(() => sitting.game);
    if (sitting === state.sitting) sitDown(game);
  }
}

/** Plays out what is new, or goes straight back if play was undone. @param {Sitting} sitting @param {Game} game */
async function hear(sitting, game) {
  const undone = sitting.game.events.some((event, at) => event.index !== game.events[at]?.index);
  sitting.game = game;
  if (undone && sitting === state.sitting) {
    rememberPlace({ ...sitting, passed: game.events.length });
    sitDown(game);
    settle(state.sitting);
  } else {
    await playOn(sitting);
  }
}

/** The first throw makes the game, and gives it its address. @param {Sitting} sitting */
async function begin(sitting) {
  const { format, level, day, challenge, ranked } = sitting.game;
  // Today's Daily is asked for with no date, in case midnight has passed since it was shown.
  const which = day ? { day: ranked ? "today" : day } : challenge ? { challenge } : { level };
  sitting.game = api.merged(
    [],
    await api.create("/games", sitting.mode?.settings?.() ?? { format, ...which }),
  );
  if (sitting.mode?.begun) return sitting.mode.begun(sitting.game);
  rememberPlace(sitting);
  if (sitting === state.sitting && document.body.dataset.screen === "box") {
    history.replaceState(null, "", `/games/${sitting.game.id}`);
  }
}
