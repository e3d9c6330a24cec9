/** How fast a game goes, and what it does by itself. */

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
  /** All the throws and moves of a computer's box, and the most that one beat of it takes. */
  computersBox: 2400,
  slowestBeat: 160,
  /** In quick play, the pause before a forced move, the next throw, and a box's first throw. */
  forced: 450,
  again: 150,
  freshBox: 700,
  /** How long the buttons are held after a tap; and where a late one would lose a result or a box. */
  doubleTap: 380,
  lateTap: 1000,
};

/** How much quicker the quicker computer is. */
export const FASTER = 3;

/** A computer's throw takes a beat to think and two to tumble, and its move takes two. */
export const BEATS = { think: 1, tumble: 2, lift: 2 };

/** The events of the box that one of them belongs to. @param {GameEvent[]} events @param {number} at */
export function boxAround(events, at) {
  const first = events.findLastIndex((event, index) => index < at && event.ended) + 1;
  const last = events.findIndex((event, index) => index >= at && event.ended);
  return events.slice(first, last < 0 ? undefined : last + 1);
}

/** The beat at which a computer's box takes its time, however many throws it has. @param {GameEvent[]} box */
export function beatOf(box) {
  const throws = box.filter((event) => event.dice).length;
  const beats = throws * (BEATS.think + BEATS.tumble) + (box.length - throws) * BEATS.lift;
  return Math.min(PACE.computersBox / beats, PACE.slowestBeat);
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
  return alone ? { count: turn.counts[0], pause: PACE.freshBox } : null;
}
