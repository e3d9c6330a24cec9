// What only the device's engine has: the saved game. `test_parity.py` holds the rest to Python.

import assert from "node:assert/strict";
import { test } from "node:test";
import { act, begin, prepare, record, rematchOf, view } from "../../web/device/api.js";
import { Refused } from "../../web/device/engine/refusals.js";
import { DEFAULTS } from "../../web/device/engine/rules.js";

const FRESH = { id: "first", seed: "0f".repeat(32) };

// Browsers hold games like this one, so it must open for ever.
const VERSION_1 = {
  version: 1,
  rules_version: 1,
  ...FRESH,
  setup: {
    format: { name: "stake", rounds: 2 },
    rules: {
      tiles: 9,
      dice: 2,
      cover: "any",
      one_die: "high-shut",
      scoring: "sum",
      start: null,
      first: null,
      bust: null,
      rows: 1,
      operations: ["add"],
    },
    seats: Array(2).fill({ computer: null, hints: false, open: false, handed_over: false }),
    level: null,
    real_dice: true,
    lesson: false,
  },
  names: ["Ann", "Bo"],
  seq: 2,
  events: [
    { type: "roll", seat: 0, dice: [3, 4] },
    { type: "shut", seat: 0, tiles: [2, 5] },
  ],
  rematch: null,
};
const TABLE = { format: "stake", seats: [{ name: "Ann" }, { name: "Bo" }], real_dice: true };

const refuses = (code, work) =>
  assert.throws(work, (error) => error instanceof Refused && error.code === code);

test("a game is saved with no setting left to a default, and its events' own fields", () => {
  const thrown = act(begin(TABLE, FRESH), { type: "roll", dice: [3, 4], count: undefined });
  const setup = { ...VERSION_1.setup, rules: { ...DEFAULTS, ...VERSION_1.setup.rules } };
  assert.deepEqual(act(thrown, { type: "shut", tiles: [5, 2] }), { ...VERSION_1, setup });
});

test("a game of version 1 opens", () => {
  assert.deepEqual(view(VERSION_1).turn.open, [1, 3, 4, 6, 7, 8, 9]);
});

test("replay takes a computer's move as it was saved", () => {
  const saved = structuredClone(VERSION_1);
  saved.setup.seats = [{ ...saved.setup.seats[0], computer: "hard" }, saved.setup.seats[1]];
  saved.names[0] = null;
  assert.deepEqual(view(saved).events[1].tiles, [2, 5]);
});

test("two ways on from one saved game don't mix", () => {
  const [low, high] = [2, 6].map((face) => act(VERSION_1, { type: "roll", dice: [1, face] }));
  assert.deepEqual(view(low).turn.dice, [1, 2]);
  assert.deepEqual(view(high).turn.dice, [1, 6]);
});

test("a newer release's game is refused as that", () => {
  refuses("newer-rules", () => view({ ...VERSION_1, version: 2, setup: "changed" }));
  refuses("newer-rules", () => view({ ...VERSION_1, rules_version: 2 }));
});

test("a damaged game is refused as that, whatever is asked of it", () => {
  const { setup } = VERSION_1;
  const changes = [
    ...Object.keys(VERSION_1).map((name) => ({ [name]: {} })),
    { seed: "0f" },
    { names: ["Ann"] },
    { events: [{ type: "shut", seat: 0, tiles: [7] }] },
    { events: [{ type: "roll", seat: 0, dice: ["3", 4] }] },
    { events: [{ type: "hand-over", seat: 2 }] },
    { setup: { ...setup, format: { name: "darts" } } },
    { setup: { ...setup, format: { name: "stake" } } },
    { setup: { ...setup, format: { name: "race" } } },
    { setup: { ...setup, rules: undefined } },
    { setup: { ...setup, rules: { ...setup.rules, tiles: 4 } } },
  ];
  const damaged = [undefined, null, "text", ...changes.map((each) => ({ ...VERSION_1, ...each }))];
  for (const saved of damaged)
    for (const use of [view, record, prepare, act, rematchOf])
      refuses("damaged-game", () => use(saved));
});

test("what needs a server, or comes without a seed, is refused", () => {
  refuses("bad-input", () => begin({ format: "daily" }, FRESH));
  refuses("bad-input", () => begin({ format: "match", challenge: "x" }, FRESH));
  refuses("bad-input", () => begin({ ...TABLE, seats: [{ name: "A" }, { open: true }] }, FRESH));
  refuses("bad-input", () => begin(TABLE, { id: "first", seed: "0f" }));
  refuses("no-rematch", () => rematchOf(VERSION_1, FRESH));
});

test("after 20,000 events a game only goes forward", () => {
  const away = ["hand-over", "take-back"].map((type) => ({ type, seat: 1 }));
  const long = { ...VERSION_1, events: [...VERSION_1.events, ...Array(9999).fill(away).flat()] };
  assert.equal(view(long, 20_000).may_undo, true);
  const longer = act(long, { type: "roll", dice: [1, 2] });
  assert.equal(view(longer, 20_000).may_undo, false);
  refuses("too-long", () => act(longer, { type: "undo" }));
  refuses("too-long", () => act(longer, { type: "hand-over" }));
  assert.equal(act(longer, { type: "shut", tiles: [3] }).events.length, 20_002);
});
