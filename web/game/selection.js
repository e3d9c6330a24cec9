/** Picking tiles, read against the legal moves that the host sent. */

/** @param {{moves: number[][]} | null} turn @param {number[]} picked */
export const movesWith = (turn, picked) =>
  (turn?.moves ?? []).filter((move) => picked.every((tile) => move.includes(tile)));

/**
 * The tiles that are picked, or could still join them.
 * @param {{moves: number[][]} | null} turn @param {number[]} picked
 */
export const pickable = (turn, picked) => new Set(movesWith(turn, picked).flat());

/** @param {{moves: number[][]} | null} turn @param {number[]} picked */
export const isComplete = (turn, picked) =>
  movesWith(turn, picked).some((move) => move.length === picked.length);

/** Lifts a tile, or puts it back. @param {number[]} picked @param {number} tile */
export const toggled = (picked, tile) =>
  picked.includes(tile) ? picked.filter((each) => each !== tile) : [...picked, tile];

/** Whether the tiles make a move, and no further tile could join them.
 * @param {{moves: number[][]} | null} turn @param {number[]} picked */
export const isSettled = (turn, picked) =>
  isComplete(turn, picked) && movesWith(turn, picked).length === 1;
