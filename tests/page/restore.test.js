// A saved game comes back from its record, and a record that has been changed does not.

import assert from "node:assert/strict";
import { test } from "node:test";
import { act, begin, record, rematchOf, restore, view } from "../../web/device/api.js";
import { FORMATS } from "../../web/device/engine/formats.js";
import { RECORD_VERSION } from "../../web/device/play/views.js";

const FRESH = { id: "device_1", seed: "0f".repeat(32) };
const seats = [{ name: "Ann", hints: true }, { name: "Zoë" }];

function step(saved) {
  const { turn, real_dice } = view(saved);
  if (turn.dice) return act(saved, { type: "shut", tiles: turn.moves[0] });
  return act(saved, { type: "roll", ...(real_dice && { dice: Array(turn.counts[0]).fill(3) }) });
}

function finished(saved) {
  while (!view(saved).result) saved = step(saved);
  return saved;
}

const asInAFile = (saved) => JSON.parse(JSON.stringify(record(saved)));

function comesBack(saved) {
  assert.deepEqual({ ...restore(asInAFile(saved), saved), seq: saved.seq }, saved);
}

for (const { name, forTables } of FORMATS) {
  test(`${name} comes back, at its start, in play and at its end`, () => {
    const settings = forTables ? { seats, rules: { tiles: 6, dice: 1 } } : { level: "easy" };
    const saved = begin({ format: name, ...settings }, FRESH);
    for (const each of [saved, step(saved), finished(saved)]) comesBack(each);
  });
}

test("so do lessons, undone throws, seats handed over and rematches", () => {
  const table = { format: "rounds", rounds: 1, seats };
  const rules = { rows: 2, operations: ["add", "subtract"] };
  comesBack(step(begin({ ...table, rules, seats: [seats[1]], lesson: true }, FRESH)));
  const real = step(step(begin({ ...table, real_dice: true }, FRESH)));
  comesBack(act(real, { type: "undo" }));
  const away = finished(act(begin(table, FRESH), { type: "hand-over", seat: 1 }));
  const next = { ...FRESH, id: "device_2" };
  comesBack(act(away, { type: "rematch" }, next));
  comesBack(rematchOf(away, next));
  comesBack(act(rematchOf(away, next), { type: "take-back", seat: 1 }));
});

test("a record that has been changed is refused", () => {
  const saved = finished(begin({ format: "match", level: "medium" }, FRESH));
  const unlike = ({ dice }) => dice && dice[0] !== dice[1];
  const changes = [
    (game) => game.events.find(unlike).dice.reverse(),
    (game) => game.events.splice(1, 1),
    (game) => game.events.pop(),
    (game) => game.seats[0].points++,
    (game) => Object.assign(game.seats[0], { name: "" }),
    (game) => Object.assign(game, { commitment: "00".repeat(32) }),
    (game) => Object.assign(game, { format: "constructor" }),
    (game) => Object.assign(game, { events: null }),
  ];
  for (const change of changes) {
    const game = asInAFile(saved);
    change(game);
    assert.throws(() => restore(game, saved), { code: "damaged-game" }, `${change}`);
  }
  assert.throws(() => restore({ ...asInAFile(saved), version: RECORD_VERSION + 1 }, saved), {
    code: "newer-rules",
  });
});
