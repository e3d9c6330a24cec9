// Reads each sentence of a reason back, and holds it to the figures. tests/odds/test_reasons.py sends them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { speak } from "./strings.js";

globalThis.history = {};
globalThis.navigator ??= { languages: [] };
globalThis.location = new URL("http://localhost/");
const { reason } = await import("../../web/game/reason.js");
speak("en", "widgets");

const cases = JSON.parse(readFileSync(0, "utf8"));
// Real boxes seldom come this close, or this near to a certainty.
const [box, , { figures: usual }] = cases[0];
const made = (choice, value) => ({
  choice,
  figures: { ...usual, standing: 9, left: value, shut: value, value },
});
const shutBox = { standing: 0, count: 0, fitting: 0, ways: 0, left: 0, shut: 1, value: 0 };
cases.push(
  [box, "lowest", { choice: [1, 2], figures: shutBox }, made([1], 1.5)],
  [box, "lowest", made([3], 4), made([1, 2], 4.0000001)],
  [box, "lowest", made([3], 4.001), made([1, 2], 4.004)],
  [box, "shut", made([3], 0.9999), made([1, 2], 0.00001)],
);

const numberIn = (text) => Number(text.match(/[\d,.]*\d/)[0].replaceAll(",", ""));

function assertShows(text, value, unit) {
  const shown = numberIn(text);
  assert.ok(text.endsWith(unit === "%" ? unit : ` ${unit}${shown === 1 ? "" : "s"}`), text);
  if (text.startsWith("under")) return assert.ok(value > 0 && value < shown);
  if (text.startsWith("over")) return assert.ok(value < 100 && value > shown);
  const places = text.match(/\.(\d+)/)?.[1].length ?? 0;
  assert.ok(Math.abs(shown - value) <= 0.5000001 * 10 ** -places, `${text} for ${value}`);
  if (shown === 0 || (shown === 100 && unit === "%")) assert.ok(Math.abs(shown - value) < 1e-9);
}

/** By the shape of a sentence, what must hold for it. */
function claims(rules, goal, { figures: best }, { figures: other }) {
  const unit = rules.scoring === "count" ? "tile" : "point";
  const target = Number(goal.split(":")[1] ?? 0);
  const loss = (penalty) => (goal === "lowest" ? penalty : -(penalty <= target));
  const expectedLoss = ({ value }) => (goal === "lowest" ? value : -value);
  const share = ({ fitting, ways }) => fitting / ways;
  const afterFit = (each) =>
    (expectedLoss(each) - (1 - share(each)) * loss(each.standing)) / share(each);
  const odds = (opening) =>
    assert.ok(
      opening.startsWith("A miss is") ? share(best) < share(other) : share(best) === share(other),
    );
  const pair = (figure, turned, a, b, claimed) => {
    const [scale, shownIn] = figure === "left" ? [1, unit] : [100, "%"];
    assertShows(a, best[figure] * scale, shownIn);
    assertShows(b, other[figure] * scale, shownIn);
    assert.notEqual(a, b);
    assert.equal(
      figure === "left" ? best.left > other.left : best[figure] < other[figure],
      !!turned,
    );
    if (claimed) assertShows(claimed, target, unit);
  };
  const fit = (count, ways, oneDie, who) => {
    for (const each of { BEST: [best], OTHER: [other] }[who] ?? [best, other]) {
      const fitting = { All: each.ways, "None of the": 0 }[count] ?? Number.parseInt(count, 10);
      assert.deepEqual([fitting, numberIn(ways)], [each.fitting, each.ways]);
      if (oneDie) assert.equal(each.count, 1);
    }
  };
  const TURNED = "(Another goal would turn that round. )?";
  const BOTH = "(.+) BEST, and (.+) OTHER";
  return {
    "The two choices are equally good": () => assert.ok(Math.abs(best.value - other.value) < 1e-9),
    "BEST, the box is shut": () => assert.equal(best.standing, 0),
    "BEST, the goal is already met": () => assert.ok(goal !== "lowest" && best.standing <= target),
    "(all|none of the|\\d+ throws? of) ([\\d,]+)(?: throws)? fits? (with one die )?(BEST|OTHER|either way)":
      fit,
    "(A miss is likelier BEST, but|BEST,) the throws that (?:do )?fit lead to better positions": (
      opening,
    ) => {
      odds(opening);
      assert.ok(afterFit(best) < afterFit(other));
    },
    "(A miss is likelier BEST, but it|BEST, a miss) costs less: (.+) against (.+)": (
      opening,
      a,
      b,
    ) => {
      odds(opening);
      assert.ok(loss(best.standing) < loss(other.standing));
      assertShows(a, best.standing, unit);
      assertShows(b, other.standing, unit);
    },
    [`${TURNED}Playing to leave the least, the box ends on an average of ${BOTH}`]: (...parts) =>
      pair("left", ...parts),
    [`${TURNED}Playing to shut the box, the chance is ${BOTH}`]: (...parts) =>
      pair("shut", ...parts),
    [`Playing to leave at most (.+), the chance is ${BOTH}`]: (most, a, b) =>
      pair("value", false, a, b, most),
    "The outlook is better BEST than OTHER, but by too little to show": () => {
      const lead = expectedLoss(other) - expectedLoss(best);
      assert.ok(lead > 0 && lead < 0.001);
    },
  };
}

function nameOf({ tiles }, { choice }) {
  if (typeof choice === "number") return choice === 1 ? "with one die" : `with ${choice} dice`;
  const names = choice.map((tile) => (tile > tiles ? `back ${tile - tiles}` : tile));
  return `after shutting ${names.join(" \\+ ")}(?!\\d| \\+)`;
}

const unmet = new Set(Object.keys(claims(...cases[0])));
for (const [rules, goal, best, other] of cases) {
  const known = Object.entries(claims(rules, goal, best, other));
  for (const sentence of reason(rules, goal, best, other)) {
    assert.match(sentence, /^[A-Z\d]/);
    const plain = sentence
      .replace(new RegExp(nameOf(rules, best), "i"), "BEST")
      .replace(new RegExp(nameOf(rules, other), "i"), "OTHER");
    const read = (shape) => new RegExp(`^${shape}\\.$`, "i").exec(plain);
    const [shape, check] = known.find(([shape]) => read(shape)) ?? assert.fail(`Unread: ${plain}`);
    try {
      check(...read(shape).slice(1));
    } catch (cause) {
      throw new Error(`${sentence} ${JSON.stringify([rules, goal, best, other])}`, { cause });
    }
    unmet.delete(shape);
  }
}
assert.deepEqual([...unmet], []);
