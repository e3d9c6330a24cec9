import assert from "node:assert/strict";
import { test } from "node:test";
import { sceneOf } from "../../web/box/scene.js";
import { asSum, madeBy } from "../../web/game/tiles.js";
import { ALL, game, roll, sitting, turn, without } from "./games.js";
import { speak } from "./strings.js";

const { movePrompt } = await import("../../web/box/move-prompt.js");
const { countPrompt, runningSum, whyNoMove } = await import("../../web/game/throws.js");
speak("en");

const NINE = { tiles: 9, dice: 2, cover: "any" };
const TWO_ROWS = { ...NINE, rows: 2 };
const subsets = (tiles) =>
  tiles.reduce((sets, tile) => sets.flatMap((set) => [set, [...set, tile]]), [[]]);

/** The rules of a single row, written out plainly. */
function legalMoves({ cover }, open, dice, totals) {
  return subsets(open).filter((move) => {
    const fits = Object.values(totals).includes(madeBy(NINE, move));
    return {
      any: fits,
      two: fits && move.length <= 2,
      faces: (fits && move.length === 1) || `${move}` === `${dice.toSorted()}`,
      single: move.length === 1 && (fits || dice.includes(move[0])),
    }[cover];
  });
}

function prompt(rules, thrown, moves, changes) {
  const choice = turn({ open: thrown.open, dice: thrown.dice, moves, counts: [] });
  const sat = sitting(game({ rules, events: [thrown], turn: choice }), changes);
  return movePrompt(sat, sceneOf(sat), choice).filter(Boolean).join(" ").replaceAll("\u00a0", " ");
}

const THROWS = [1, 2, 3, 4, 5, 6].flatMap((a) => ALL.slice(0, a).map((b) => [a, b]));
const POSITIONS = subsets(ALL).filter((_, index) => index % 17 === 1);

for (const cover of ["any", "two", "faces", "single"]) {
  test(`under ${cover}, a prompt names all that is legal and nothing else`, () => {
    const rules = { ...NINE, cover };
    for (const [a, b] of THROWS)
      for (const totals of [{ add: a + b }, { add: a + b, multiply: a * b }, { multiply: a * b }])
        for (const open of POSITIONS) {
          const legal = legalMoves(rules, open, [a, b], totals);
          for (const picked of [[], ...legal.filter((m) => m[1]).map((m) => m.slice(0, 1))]) {
            const moves = legal.filter((move) => picked.every((tile) => move.includes(tile)));
            if (!moves.length || moves.some((move) => move.length === picked.length)) continue;
            const said = prompt(rules, roll(0, [a, b], open, { totals }), legal, { picked });
            const named = said.replace(/\(.*?\)/g, "").match(/\d+( \+ \d+)*/g);
            const name = / make /.test(said) ? madeBy : asSum;
            const expected = new Set(moves.map((move) => `${name(rules, move)}`));
            assert.deepEqual(new Set(named), expected, `${[a, b]} at ${open}: ${said}`);
          }
        }
  });
}

test("total or faces offers no faces for a double, and no total that isn't there", () => {
  const rules = { ...NINE, cover: "faces" };
  assert.equal(prompt(rules, roll(0, [4, 4], ALL), [[8]]), "Pick 8.");
  assert.equal(prompt(rules, roll(0, [6, 4], ALL), [[4, 6]]), "Pick 4 + 6.");
  assert.equal(prompt(rules, roll(0, [6, 2], ALL), [[8], [2, 6]]), "Pick 8 or 2 + 6.");
});

test("operations show their working, and a move that could go on says so", () => {
  const thrown = roll(0, [3, 4], [2, 5, 7], { totals: { add: 7, multiply: 12 } });
  const moves = [[5, 7], [7], [2, 5]];
  assert.equal(prompt(NINE, thrown, moves), "Pick open tiles that make 7 (4+3) or 12 (4×3).");
  assert.equal(
    prompt(NINE, thrown, moves, { picked: [7] }),
    "That makes 7. Play that, or pick more to make 12.",
  );
  const sums = [[5], [2], [5, 7]].map((picked) => runningSum(NINE, picked, { moves }));
  assert.deepEqual(sums, ["5 of 7 or 12", "2 of 7", "5 + 7 = 12"]);
});

test("a back tile goes by the number on it", () => {
  const [thrown, moves] = [roll(0, [6, 4], [1, 18]), [[1, 18]]];
  const said = (changes) => prompt(TWO_ROWS, thrown, moves, changes);
  assert.equal(said({ picked: [1, 18] }), "The only move is 1 + 9. Now shut.");
  assert.equal(said({ unfit: 18 }), "The back 9 is out of reach behind the 1.");
  assert.equal(runningSum(TWO_ROWS, [1, 18], { moves }), "1 + 9 = 10");
});

test("sums are blamed only where sums are at fault", () => {
  const first = { ...NINE, first: 2 };
  const unfit = prompt(first, roll(0, [3, 4], ALL), [[2, 5]], { unfit: 7 });
  assert.equal(unfit, "The 7 doesn’t fit this throw.");
  for (const [rules, thrown, why] of [
    [NINE, roll(0, [1, 1], without(2)), "No open tiles make 2."],
    [{ ...NINE, cover: "two" }, roll(0, [3, 3], [1, 2, 3]), "Nothing fits a throw of 6."],
    [{ ...NINE, first: 3 }, roll(0, [1, 1], ALL), "Nothing fits a throw of 2."],
    [TWO_ROWS, roll(0, [1, 1], [8, 11]), "Nothing fits a throw of 2."],
    [NINE, roll(0, [3, 4], ALL, { ended: { reason: "bust" } }), "A throw of 7 ends the box."],
    [NINE, roll(0, [4, 4], ALL, { totals: {} }), "Here 4 and 4 make no whole number above 0."],
  ])
    assert.equal(whyNoMove(rules, thrown), why);
});

test("a compulsory single die comes with a word, unless there is only ever one", () => {
  assert.equal(countPrompt(NINE, turn({ counts: [1] })), "The rules now allow only one die.");
  assert.equal(countPrompt({ ...NINE, dice: 1 }, turn({ counts: [1] })), "");
});
