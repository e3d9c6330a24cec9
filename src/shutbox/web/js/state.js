/** The one state, and what it puts on the table. */

import { boot } from "./dom.js";
import { memory } from "./memory.js";

/** @param {Game} game @returns {Sitting} */
export function sitAt(game) {
  // Go back to the first ended box that this player has not gone on from.
  const passed = memory.games[game.id]?.passed ?? game.events.length;
  const unseen = game.events.findIndex((event, index) => index >= passed && event.ended);
  return {
    game,
    shown: unseen < 0 ? game.events.length : unseen + 1,
    passed,
    picked: [],
    unfit: null,
    flipped: [],
    inHand: 0,
    busy: false,
    settling: false,
    skipping: false,
  };
}

export const state = { sitting: sitAt(boot.matches[memory.level] ?? boot.matches.medium) };

/** @param {Sitting} sitting @returns {Scene} */
export function sceneOf({ game, shown, passed, flipped, inHand }) {
  const latest = game.events[shown - 1];
  const next = game.events[shown];
  const last = latest && !(latest.ended && passed >= shown) ? latest : null;
  const { seat, round, open } = last ?? next ?? game.turn ?? latest;

  /** @type {Scene["phase"]} */
  let phase = last?.dice && !flipped.length ? "shut" : "roll";
  if (!game.seats[seat].mine) phase = "watch";
  if (!next && game.result) phase = "result";
  if (last?.ended) phase = "ended";

  const choosing = (phase === "roll" || phase === "shut") && !next && !flipped.length && !inHand;
  return {
    phase,
    seat,
    round,
    open: open.filter((tile) => !flipped.includes(tile)),
    dice: game.events.findLast((event, index) => index < shown && event.dice)?.dice ?? null,
    last,
    turn: choosing ? game.turn : null,
  };
}

/** @type {((sitting: Sitting, scene: Scene) => void)[]} */
export const views = [];

/** @param {Sitting} sitting @param {Partial<Sitting>} [changes] */
export function update(sitting, changes) {
  Object.assign(sitting, changes);
  if (sitting !== state.sitting) return;
  const scene = sceneOf(sitting);
  for (const draw of views) draw(sitting, scene);
}
