/** The one state, and what it puts on the table. */

import { boot, oneTo } from "./dom.js";
import { memory } from "./memory.js";

/** @param {Game} game @returns {Sitting} */
export function sitAt(game) {
  // Go back to the first ended box that this player has not gone on from.
  const all = game.events.length;
  const passed = game.online ? all : Math.min(all, memory.games[game.id]?.passed ?? all);
  const unseen = game.events.findIndex((event, index) => index >= passed && event.ended);
  return {
    game,
    shown: unseen < 0 ? all : unseen + 1,
    passed,
    picked: [],
    unfit: null,
    flipped: [],
    inHand: 0,
    sending: false,
    busy: false,
    settling: false,
    skipping: false,
    tapped: [],
  };
}

export const state = { sitting: sitAt(boot.matches[memory.level] ?? boot.matches.medium) };

/** Whether this device makes a seat's choices. @param {Game} game @param {number} seat */
export const plays = ({ seats }, seat) => seats[seat].mine && !seats[seat].computer;

/** @param {Game} game */
const lobby = ({ rules }) => ({ seat: 0, round: 1, open: oneTo(rules.tiles), goal: "shut" });

/** @param {Sitting} sitting @returns {Scene} */
export function sceneOf(sitting) {
  const { game, shown, passed, flipped, inHand, sending, mode } = sitting;
  const latest = game.events[shown - 1];
  const next = game.events[shown];
  const last = latest && !(latest.ended && passed >= shown) ? latest : null;
  const { seat, round, open, goal = "shut" } = last ?? next ?? game.turn ?? latest ?? lobby(game);

  /** @type {Scene["phase"]} */
  let phase = last?.dice && !flipped.length ? "shut" : "roll";
  if (!plays(game, seat) || game.status === "waiting") phase = "watch";
  if (!next && game.result) phase = "result";
  if (last?.ended) phase = "ended";

  const choosing =
    (phase === "roll" || phase === "shut") && !(next || sending || flipped.length || inHand);
  const scene = {
    phase,
    seat,
    round,
    open: oneTo(game.rules.tiles).filter((tile) => open.includes(tile) !== flipped.includes(tile)),
    goal,
    dice: game.events.findLast((event, index) => index < shown && event.dice)?.dice ?? null,
    last,
    turn: choosing ? game.turn : null,
  };
  return mode?.scene?.(sitting, scene) ?? scene;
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
