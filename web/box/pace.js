/** How fast a game goes, and what it does by itself. */

import { hasOwnBoxes } from "../game/turns.js";

/** In milliseconds. */
export const PACE = {
  /** A person's dice in the hand, and on their way across the baize; another's tiles, lifted. */
  hand: 120,
  tumble: 440,
  lift: 380,
  /** How long an ended box stays: a person's, a computer's, and one whose lid closes. */
  read: 1700,
  glance: 600,
  celebrate: 2600,
  /** Where seats take a throw each: how long a move stays, and a person's miss and a computer's. */
  moved: 420,
  missed: 1400,
  computerMissed: 700,
  /** All the throws and moves of a computer's box, and the most that one beat of it takes. */
  computersBox: 2400,
  slowestBeat: 160,
  /** The beat of a computer that has only one throw, and may be one of several. */
  briskBeat: 100,
  /** In quick play, the pause before a forced move, the next throw, and a box's first throw. */
  forced: 450,
  again: 150,
  freshBox: 700,
  /** How long buttons are held: in the run of play, outside it, and where a late tap would lose a box. */
  doubleTap: 380,
  secondTap: 700,
  lateTap: 1000,
  /** The longest between two digits of one number. */
  twoDigits: 1000,
};

/** How much quicker a computer is in quick play. */
export const FASTER = 3;

/** A computer's throw takes a beat to think and two to tumble, and its move takes two. */
export const BEATS = { think: 1, tumble: 2, lift: 2 };

/** The beat at which a computer's box takes its time, however many throws it has. @param {GameEvent[]} box */
export function beatOf(box) {
  const throws = box.filter((event) => event.dice).length;
  const beats = throws * (BEATS.think + BEATS.tumble) + (box.length - throws) * BEATS.lift;
  return Math.min(PACE.computersBox / beats, PACE.slowestBeat);
}

/** How long a turn stays in view once it is over. @param {Game} game @param {GameEvent} last */
export function lingering({ seats }, { seat, ended, missed }, haste = 1) {
  const { computer } = seats[seat];
  if (ended?.reason === "shut") return PACE.celebrate;
  if (ended) return computer ? PACE.glance : PACE.read;
  if (computer) return (missed ? PACE.computerMissed : PACE.moved) / haste;
  return missed ? PACE.missed : PACE.moved;
}

/** The tiles of a throw's only move, which come lifted. @param {Scene} scene */
export const forcedMove = ({ turn, aided }) =>
  aided && turn?.moves.length === 1 ? turn.moves[0] : null;

/**
 * What quick play does now, and after what pause, if it is no decision.
 * @param {Sitting} sitting @param {Scene} scene @returns {Automatic | null}
 */
export function automaticStep({ game, quick }, scene) {
  const { turn, last, aided } = scene;
  if (!quick || !turn || !aided) return null;
  const tiles = forcedMove(scene);
  if (tiles) return { tiles, pause: PACE.forced };
  if (turn.counts.length !== 1 || game.real_dice) return null;
  if (last) return { count: turn.counts[0], pause: PACE.again };
  // Among people, a box waits for its player, who may have to be handed the device first.
  const alone = game.seats.filter((seat) => !seat.computer || seat.handed_over).length === 1;
  return alone
    ? { count: turn.counts[0], pause: hasOwnBoxes(game) ? PACE.forced : PACE.freshBox }
    : null;
}
