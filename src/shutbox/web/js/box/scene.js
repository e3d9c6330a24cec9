/**
 * What is on the table, worked out from the state alone.
 *
 * The host answers a move with all that followed it, a computer's whole box included, and the page
 * plays those events out one by one. So the scene is read from the events shown so far, and offers
 * the host's legal moves only once the playback has caught up.
 */

import { oneTo } from "../kit/numbers.js";
import { pickable } from "./selection.js";

/** Whether this device makes a seat's choices. @param {Game} game @param {number} seat */
export const plays = ({ seats }, seat) => seats[seat].mine && !seats[seat].computer;

/** @param {Sitting} sitting @returns {Scene} */
export function sceneOf(sitting) {
  const { game, shown, passed, picked, flipped, inHand, sending, mode } = sitting;
  const [latest = null, next] = [game.events[shown - 1], game.events[shown]];
  // An ended box stays in view until it is passed. Then the box of the next event takes its place.
  const last = latest?.ended && passed >= shown ? null : latest;
  const { seat, round, open, goal = "shut" } = last ?? next ?? game.turn ?? latest;

  const phase = phaseOf(sitting, seat, last);
  const caughtUp = !(next || sending || flipped.length || inHand);
  const turn = caughtUp && (phase === "roll" || phase === "shut") ? game.turn : null;
  const scene = {
    phase,
    seat,
    round,
    open: oneTo(game.rules.tiles).filter((tile) => open.includes(tile) !== flipped.includes(tile)),
    aim: goal,
    dice: game.events.findLast((event, index) => index < shown && event.dice)?.dice ?? null,
    last,
    turn,
    pickable: pickable(turn, picked),
    aided: true,
    goesOn: false,
  };
  return mode.scene?.(sitting, scene) ?? scene;
}

/** @param {Sitting} sitting @param {number} seat @param {GameEvent | null} last @returns {Phase} */
function phaseOf({ game, shown, flipped }, seat, last) {
  if (last?.ended) return "ended";
  if (game.result && shown === game.events.length) return "result";
  if (!plays(game, seat)) return "watch";
  return last?.dice && !flipped.length ? "shut" : "roll";
}

/** The state on sitting down: at the first ended box that the player has not gone on from.
 * @param {Seating} seating @param {number} [passed] @returns {Sitting} */
export function sitAt(seating, passed = Number.POSITIVE_INFINITY) {
  const { events, online } = seating.game;
  const seen = online ? events.length : Math.min(events.length, passed);
  const unseen = events.findIndex((event, index) => index >= seen && event.ended);
  return {
    ...seating,
    shown: unseen < 0 ? events.length : unseen + 1,
    passed: seen,
    picked: [],
    unfit: null,
    flipped: [],
    tapped: [],
    inHand: 0,
    sending: false,
    busy: false,
    settling: false,
    skipping: false,
  };
}
