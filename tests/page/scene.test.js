import assert from "node:assert/strict";
import { test } from "node:test";
import { sceneOf, sitAt } from "../../web/box/scene.js";
import { unaidedScene } from "../../web/features/lesson/unaided.js";
import {
  A_ROUND,
  ALL,
  COMPUTER,
  game,
  OTHER,
  roll,
  STUCK,
  shut,
  sitting,
  turn,
  without,
  YOU,
} from "./games.js";

const THROWN = game({
  events: [roll(0, [3, 4], ALL)],
  turn: turn({ dice: [3, 4], counts: [], moves: [[7], [1, 6], [1, 2, 4]] }),
});

const shows = (scene, expected) =>
  assert.deepEqual(
    Object.fromEntries(Object.keys(expected).map((key) => [key, scene[key]])),
    expected,
  );

test("a fresh box is ready to roll", () => {
  shows(sceneOf(sitting(game())), { phase: "roll", open: ALL, dice: null, count: 2, last: null });
});

test("only tiles that can complete the throw answer to a tap", () => {
  shows(sceneOf(sitting(THROWN)), { phase: "shut", pickable: new Set([1, 2, 4, 6, 7]) });
  shows(sceneOf(sitting(THROWN, { picked: [2] })), { pickable: new Set([1, 2, 4]) });
});

test("a move shows before the host has answered, and offers no choice meanwhile", () => {
  const scene = sceneOf(sitting(THROWN, { flipped: [1, 6], sending: true }));
  shows(scene, { phase: "roll", open: without(1, 6), turn: null, pickable: new Set() });
});

test("the playback shows nothing of events that it has not reached", () => {
  const steps = [
    [0, 0],
    [1, 0],
    [2, 0],
    [3, 0],
    [3, 3],
    [5, 3],
    [6, 3],
    [6, 6],
  ];
  const seen = steps.map(([shown, passed]) => {
    const { phase, seat, round, open, turn } = sceneOf(sitting(A_ROUND, { shown, passed }));
    return `${phase}, seat ${seat}, round ${round}, ${open.length} open${turn ? ", to play" : ""}`;
  });
  assert.deepEqual(seen, [
    "roll, seat 0, round 1, 9 open",
    "shut, seat 0, round 1, 9 open",
    "roll, seat 0, round 1, 8 open",
    "ended, seat 0, round 1, 8 open",
    "watch, seat 1, round 1, 9 open",
    "watch, seat 1, round 1, 8 open",
    "ended, seat 1, round 1, 8 open",
    "roll, seat 0, round 2, 9 open, to play",
  ]);
});

test("the result comes only once the last box has been passed", () => {
  const over = { ...A_ROUND, turn: null, result: { winners: [0] } };
  shows(sceneOf(sitting(over, { passed: 3 })), { phase: "ended" });
  shows(sceneOf(sitting(over)), { phase: "result", turn: null });
});

test("a single die doesn't stay in the tray for the next box", () => {
  shows(sceneOf(sitting(A_ROUND, { passed: 3 })), { count: 1 });
  shows(sceneOf(sitting(A_ROUND)), { count: 2 });
});

for (const [why, choice, count] of [
  ["one die once 6 or less is left", { open: [2, 4], counts: [2, 1] }, 1],
  ["both dice with 7 left", { open: [1, 6], counts: [2, 1] }, 2],
  ["the hint's one die", { open: [1, 2, 5], counts: [2, 1], hint: { count: 1 } }, 1],
  ["the hint's two dice", { open: [6], counts: [2, 1], hint: { count: 2 } }, 2],
  ["both dice where one is not allowed", { open: [1], counts: [2] }, 2],
  ["one die to reopen the last low tile", { open: without(3), goal: "reopen", counts: [2, 1] }, 1],
]) {
  test(`the main throw is ${why}`, () =>
    shows(sceneOf(sitting(game({ turn: turn(choice) }))), { count }));
}

test("another's turn is watched, and offers nothing", () => {
  const theirs = game({ seats: [YOU, OTHER], turn: turn({ seat: 1 }) });
  shows(sceneOf(sitting(theirs)), { phase: "watch", turn: null });
});

test("sitting down goes back to the first ended box that was not seen out", () => {
  const shownOn = (played, passed) => sitAt({ game: played }, passed).shown;
  assert.deepEqual(
    [0, 3, 6, undefined].map((passed) => shownOn(A_ROUND, passed)),
    [3, 6, 6, 6],
  );
  assert.equal(shownOn({ ...A_ROUND, online: true }, 0), 6);
  const playedElsewhere = { ...A_ROUND, events: [...A_ROUND.events, roll(0, [1, 2], ALL)] };
  assert.equal(shownOn(playedElsewhere, 0), 7);
});

test("computers that sit first are shown from their first throw, but not to a mere watcher", () => {
  const theirs = { ...A_ROUND, events: A_ROUND.events.slice(3) };
  assert.equal(sitAt({ game: theirs }).shown, 0);
  assert.equal(sitAt({ game: { ...theirs, seats: [OTHER, OTHER] } }).shown, 3);
});

test("a lesson leaves its last throw to the player until they concede", () => {
  const events = [shut(0, [7], without(7)), roll(0, [1, 1], without(7), STUCK)];
  const over = sitting(game({ events, turn: null, result: { winners: [] } }));
  const seen = (conceded) => unaidedScene(over, sceneOf(over), conceded);
  shows(seen(false), { phase: "shut", aided: false, pickable: new Set(without(7)) });
  shows(seen(true), { phase: "ended", goesOn: false });
});

/** You shut the 7, the computer misses, and the next round is yours to begin. */
const A_RACE = game({
  seats: [
    { ...YOU, tiles: without(7) },
    { ...COMPUTER, tiles: [9] },
  ],
  events: [roll(0, [3, 4], ALL), shut(0, [7], without(7)), roll(1, [1, 1], [9], { missed: true })],
  turn: turn({ round: 2, open: without(7) }),
});

test("where each seat has a box, a move or a miss stays in view and then passes", () => {
  const seen = [1, 2, 2, 3, 3].map((shown, step) => {
    const passed = [0, 0, 2, 2, 3][step];
    const { phase, seat, open } = sceneOf(sitting(A_RACE, { shown, passed }));
    return `${phase}, seat ${seat}, ${open.length} open`;
  });
  assert.deepEqual(seen, [
    "shut, seat 0, 9 open",
    "passing, seat 0, 8 open",
    "watch, seat 1, 1 open",
    "passing, seat 1, 1 open",
    "roll, seat 0, 8 open",
  ]);
});

test("a reload goes back to the first turn that was not seen out", () => {
  assert.deepEqual(
    [0, 2, 3].map((passed) => sitAt({ game: A_RACE }, passed).shown),
    [2, 3, 3],
  );
});

test("a back tile can be picked first, if its move has the front tile too", () => {
  const [rules, open] = [{ tiles: 9, dice: 2, rows: 2 }, [1, 10, 18]];
  const choice = turn({ open, dice: [6, 4], counts: [], moves: [[1, 18]] });
  const thrown = game({ rules, events: [roll(0, [6, 4], open)], turn: choice });
  shows(sceneOf(sitting(thrown)), { hidden: [18], pickable: new Set([1, 18]) });
  shows(sceneOf(sitting(thrown, { picked: [1] })), { hidden: [], pickable: new Set([1, 18]) });
  // The numbers in sight are two 1s.
  shows(sceneOf(sitting(game({ rules, turn: turn({ open, counts: [2, 1] }) }))), { count: 1 });
});
