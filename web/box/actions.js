/** What the player can do at the box. */

import { isSettled, toggled } from "../game/selection.js";
import { runningSum } from "../game/throws.js";
import { isBack, opposite } from "../game/tiles.js";
import { recent } from "../hosts/bookmarks.js";
import { announce } from "../kit/announcer.js";
import { sleep } from "../kit/dom.js";
import { Refusal } from "../kit/requests/requests.js";
import { note } from "../kit/screens/address.js";
import { showNotice } from "../kit/screens/notice.js";
import * as sound from "../kit/sound.js";
import { t } from "../kit/text/strings.js";
import { forcedMove } from "./pace.js";
import { firstThrow, keepPlace, keptChoice, placeOf, unansweredThrow, unsent } from "./place.js";
import { narrate, pass, pickUpDice, playOn, settle } from "./playback.js";
import { isQuick } from "./preferences.js";
import { sceneOf, sitAt } from "./scene.js";
import { inView, state, update } from "./sitting.js";

/** Puts a game on the table, just as it was left. @param {Seating} seating @returns {Sitting} */
export function sitDown(seating, passed = recent.get()[seating.game.id]?.passed) {
  const sitting = sitAt(seating, passed);
  const scene = sceneOf(sitting);
  state.sitting = sitting;
  keepPlace(sitting);
  update(
    sitting,
    scene.turn ? { picked: forcedMove(scene) ?? [], ...keptChoice(sitting.game) } : {},
  );
  // A move or a first throw that was still on its way when the page was reloaded.
  const { place, tiles } = unsent(sitting.game).get();
  const count = unansweredThrow(sitting.game);
  if (place === placeOf(sitting.game) && scene.turn?.dice) shut(sitting, tiles);
  else if (count && scene.turn) roll(sitting, count);
  else playOn(sitting);
  return sitting;
}

/** @param {Sitting} sitting @param {number} count */
export const roll = (sitting, count) =>
  send(sitting, { type: "roll", count }, pickUpDice(sitting, count));

/** @param {Sitting} sitting @param {Partial<Action>} [more] */
export function shut(sitting, tiles = sitting.picked, more) {
  update(sitting, { flipped: tiles, picked: [], unfit: null });
  settle(sitting);
  sound.clack(tiles.length);
  unsent(sitting.game).set({ place: placeOf(sitting.game), tiles });
  return send(sitting, { type: "shut", tiles, ...more });
}

/** Lifts a tile, or puts it back. @param {Sitting} sitting @param {number} tile */
export function pick(sitting, tile) {
  const scene = sceneOf(sitting);
  const { turn, aided } = scene;
  if (!scene.pickable.has(tile)) {
    if (!turn?.dice || !scene.toTurn.includes(tile)) return;
    update(sitting, { unfit: tile });
    return announce(sitting.mode.status(sitting, sceneOf(sitting)));
  }
  const picked = withRowsKept(sitting, scene, tile);
  if (aided && isQuick()) {
    // Someone used to shutting with a tap on the tile means that for a forced move too.
    const complete = [sitting.picked, picked].find((tiles) => isSettled(turn, tiles));
    if (complete) return shut(sitting, complete);
  }
  update(sitting, { picked, unfit: null });
  sound.tick();
  if (!aided || !turn?.dice) return;
  announce(picked.length ? runningSum(sitting.game.rules, picked, turn) : t("say.cleared"));
}

/**
 * The tiles that are lifted after a tap. A back tile can be shut only with the one before it, so it
 * goes back with that. Where the tiles left open are picked, it is left with that too.
 * @param {Sitting} sitting @param {Scene} scene @param {number} tile
 */
function withRowsKept({ game: { rules }, picked }, { turn, open }, tile) {
  const [tiles, other] = [toggled(picked, tile), opposite(rules, tile)];
  if (!open.includes(other)) return tiles;
  const [front, back] = isBack(rules, tile) ? [other, tile] : [tile, other];
  const [leader, needed] = turn?.dice ? [back, front] : [front, back];
  return tiles.includes(leader) && !tiles.includes(needed) ? toggled(tiles, other) : tiles;
}

/** @param {Sitting} sitting */
export function clear(sitting) {
  if (!sceneOf(sitting).turn || !(sitting.picked.length || sitting.tapped.length)) return;
  update(sitting, { picked: [], tapped: [], unfit: null });
  announce(t("say.cleared"));
}

/** Leaves an ended box that was waiting for a tap. @param {Sitting} sitting */
export function goOn(sitting) {
  sitting.quick = isQuick();
  pass(sitting);
  return carryOn(sitting);
}

/** Catches up with play at another device, and with the clock. @param {Sitting} sitting */
export async function refresh(sitting) {
  const known = sitting.game;
  if (!known.id || sitting.sending) return;
  const game = await sitting.host.read(known.id, known).catch(() => null);
  if (game) catchUp(sitting, game);
}

/** Shows a game that has been read again. @param {Sitting} sitting @param {Game} game */
export function catchUp(sitting, game) {
  if (sitting !== state.sitting || sitting.sending || game.seq < sitting.game.seq) return;
  if (game.seq === sitting.game.seq) update(sitting, { game });
  else if (game.online) hear(sitting, game);
  else narrate(sitDown({ ...sitting, game }));
}

/** @param {Sitting} sitting @param {Action} action @param {Promise<void>} [animation] */
export async function send(sitting, action, animation) {
  const { host, settings = {} } = sitting;
  update(sitting, { sending: true, quick: isQuick() });
  try {
    if (!sitting.game.id) {
      const thrown = { step: Math.random(), id: "", count: action.count ?? 0 };
      note({ rolled: thrown.step });
      firstThrow.set(thrown);
      sitting.game = await host.start(settings);
      firstThrow.set({ ...thrown, id: sitting.game.id });
      keepPlace(sitting);
      // It was begun already, in another window.
      if (sitting.game.seq) return sitAgain(sitting, sitting.game);
    }
    // A slip in entering real dice must not end the game beyond undoing.
    const wary = sitting.game.real_dice && (action.dice || action.tiles);
    const sent = wary ? { unless_final: true, ...action } : action;
    const [game] = await Promise.all([host.act(sitting.game, sent), animation]);
    sitting.sending = false;
    hear(sitting, game);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    unsent(sitting.game).set({ place: "", tiles: [] });
    firstThrow.set({ step: 0, id: "", count: 0 });
    if (error.code === "final-entry") return holdBack(sitting, action);
    showNotice(error.message);
    const { game } = sitting;
    sitAgain(sitting, game.id ? await host.read(game.id, game).catch(() => game) : game);
  }
}

/** Puts things as they were before an entry, for the mode to ask about it. @param {Sitting} sitting @param {Action} entry */
function holdBack(sitting, entry) {
  const before = { sending: false, quick: false, flipped: [], picked: entry.tiles ?? [] };
  Object.assign(sitting, { ...before, unconfirmed: entry });
  settle(sitting);
}

/** Shows a game as it now stands, with no playback. @param {Sitting} sitting @param {Game} game @param {number} [passed] */
function sitAgain(sitting, game, passed) {
  if (sitting !== state.sitting) return;
  const again = sitDown({ ...sitting, game }, passed);
  settle(again);
  narrate(again);
}

/** Plays out what is new, or goes straight back if play was undone. @param {Sitting} sitting @param {Game} game */
function hear(sitting, game) {
  const undone = sitting.game.events.some((event, at) => event.index !== game.events[at]?.index);
  if (undone) return sitAgain(sitting, game, game.events.length);
  Object.assign(sitting, { game, unconfirmed: null });
  return carryOn(sitting);
}

/** Plays out what is new and then, in quick play, takes a step that is no decision. @param {Sitting} sitting */
async function carryOn(sitting) {
  await playOn(sitting);
  const [{ seq }, { automatic }] = [sitting.game, sceneOf(sitting)];
  if (!automatic) return;
  await sleep(automatic.pause);
  // The player may have got there first, or looked away.
  if (sitting.game.seq !== seq || !sceneOf(sitting).automatic) return;
  if (!inView(sitting) || document.hidden) return update(sitting, { quick: false });
  if ("tiles" in automatic) shut(sitting, automatic.tiles);
  else roll(sitting, automatic.count);
}
