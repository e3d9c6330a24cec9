import assert from "node:assert/strict";
import { test } from "node:test";
import { BEATS, beatOf, forcedMove, PACE } from "../../web/box/pace.js";
import { sceneOf } from "../../web/box/scene.js";
import { isSettled } from "../../web/game/selection.js";
import { turnAround } from "../../web/game/turns.js";
import { A_ROUND, ALL, game, OTHER, roll, shut, sitting, turn, without, YOU } from "./games.js";

const thrown = (moves) =>
  game({ events: [roll(0, [1, 2], ALL)], turn: turn({ dice: [1, 2], counts: [], moves }) });
const moved = (counts) => game({ events: [shut(0, [3], without(3))], turn: turn({ counts }) });
const UNAIDED = { scene: (_, usual) => ({ ...usual, aided: false }) };

test("a throw's only move comes lifted, except where the page does no sums", () => {
  assert.deepEqual(forcedMove(sceneOf(sitting(thrown([[1, 2]])))), [1, 2]);
  assert.equal(forcedMove(sceneOf(sitting(thrown([[3], [1, 2]])))), null);
  assert.equal(forcedMove(sceneOf(sitting(thrown([[3]]), { mode: UNAIDED }))), null);
});

for (const [what, played, changes, step] of [
  ["plays a forced move", thrown([[3]]), {}, { tiles: [3], pause: PACE.forced }],
  ["leaves a choice of tiles", thrown([[3], [1, 2]]), {}, null],
  ["throws again", moved([2]), {}, { count: 2, pause: PACE.again }],
  ["leaves a choice of dice", moved([2, 1]), {}, null],
  ["throws no real dice", { ...moved([2]), real_dice: true }, {}, null],
  ["begins a box against computers", A_ROUND, {}, { count: 2, pause: PACE.freshBox }],
  ["begins no box on a shared device", { ...A_ROUND, seats: [YOU, YOU] }, {}, null],
  ["begins no box online", { ...A_ROUND, seats: [YOU, OTHER] }, {}, null],
  ["waits for the host", moved([2]), { sending: true }, null],
  ["stays out of a lesson", thrown([[3]]), { mode: UNAIDED }, null],
  ["waits to be begun", thrown([[3]]), { quick: false }, null],
]) {
  test(`quick play ${what}`, () => {
    assert.deepEqual(sceneOf(sitting(played, { quick: true, ...changes })).automatic, step);
  });
}

test("a choice shuts itself only when no further tile could join it", () => {
  const moves = [[5], [1, 5], [2, 3]];
  const settled = [[5], [5, 1], [2], [3, 2], []].map((picked) => isSettled({ moves }, picked));
  assert.deepEqual(settled, [false, true, false, true, false]);
});

test("a computer's box takes three seconds however long it is, and less if it is very short", () => {
  const secondsFor = (moves) => {
    const box = [
      ...Array(moves)
        .fill([roll(1, [1, 2]), shut(1, [3])])
        .flat(),
      roll(1, [1, 1]),
    ];
    const beats = (moves + 1) * (BEATS.think + BEATS.tumble) + moves * BEATS.lift;
    return Math.round(beatOf(box) * beats + PACE.glance) / 1000;
  };
  assert.deepEqual([1, 3, 5, 20].map(secondsFor), [1.88, 3, 3, 3]);
});

test("an event's turn runs from the end of the one before to its own", () => {
  const { events } = A_ROUND;
  for (const at of [3, 4, 5]) assert.deepEqual(turnAround(A_ROUND, at), events.slice(3));
  assert.deepEqual(turnAround(game({ events: events.slice(0, 2) }), 0), events.slice(0, 2));
});
