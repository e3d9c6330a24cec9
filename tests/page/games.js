// Small games, written out event by event as a host would send them.

import { sitAt } from "../../web/box/scene.js";

export const ALL = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const without = (...tiles) => ALL.filter((tile) => !tiles.includes(tile));

export const [YOU, COMPUTER, OTHER] = [
  { mine: true, computer: null },
  { mine: false, computer: "medium" },
  { mine: false, computer: null },
];

export const roll = (seat, dice, open, more) => ({
  type: "roll",
  seat,
  round: 1,
  dice,
  open,
  ...more,
});
export const shut = (seat, tiles, open, more) => ({
  type: "shut",
  seat,
  round: 1,
  tiles,
  open,
  ...more,
});
export const STUCK = { ended: { reason: "no-move", penalty: 1 } };

export const turn = (more) => ({
  ...{ seat: 0, round: 1, open: ALL, goal: "shut", dice: null, moves: [], counts: [2], hint: null },
  ...more,
});

export const game = (more) => ({
  ...{
    rules: { tiles: 9, dice: 2 },
    seats: [YOU, COMPUTER],
    events: [],
    turn: turn(),
    result: null,
  },
  ...more,
});

/** Sitting at a game with all of it shown, but for the changes. */
export const sitting = (played, changes) => ({ ...sitAt({ game: played, mode: {} }), ...changes });

/** Each side shuts the 7 and is then stuck, the computer on one die; round 2 is to begin. */
export const A_ROUND = game({
  events: [
    roll(0, [3, 4], ALL),
    shut(0, [7], without(7)),
    roll(0, [1, 1], without(7), STUCK),
    roll(1, [5, 2], ALL),
    shut(1, [7], without(7)),
    roll(1, [6], without(7), STUCK),
  ],
  turn: turn({ round: 2 }),
});
