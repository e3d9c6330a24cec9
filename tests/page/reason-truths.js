// Reads each sentence of a reason back, and holds it to the figures. tests/odds/test_reasons.py sends them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { speak } from "./strings.js";

globalThis.history = {};
globalThis.navigator ??= { languages: [] };
const { reason } = await import("../../web/game/reason.js");
speak("en", "widgets");

const cases = JSON.parse(readFileSync(0, "utf8"));
// Real boxes seldom come this close, or this near to a certainty.
const [box, , { figures: usual }] = cases[0];
const made = (choice, value) => ({
  choice,
  figures: { ...usual, standing: 9, left: value, shut: value, value, replies: [] },
});
const shutBox = {
  standing: 0,
  count: 0,
  fitting: 0,
  ways: 0,
  left: 0,
  shut: 1,
  value: 0,
  replies: [],
};
cases.push(
  [box, "lowest", { choice: [1, 2], figures: shutBox }, made([1], 1.5)],
  [box, "lowest", made([3], 4), made([1, 2], 4.0000001)],
  [box, "lowest", made([3], 4.001), made([1, 2], 4.004)],
  [box, "shut", made([3], 0.9999), made([1, 2], 0.00001)],
);

const numberIn = (text) => Number(text.match(/[\d,.]*\d/)[0].replaceAll(",", ""));

function assertShows(text, value, unit) {
  const shown = numberIn(text);
  assert.match(text, { "%": /%$/, tile: shown === 1 ? / tile$/ : / tiles$/, "": /\d$/ }[unit]);
  if (text.startsWith("under")) return assert.ok(value > 0 && value < shown);
  if (text.startsWith("over")) return assert.ok(value < 100 && value > shown);
  const places = text.match(/\.(\d+)/)?.[1].length ?? 0;
  assert.ok(Math.abs(shown - value) <= 0.5000001 * 10 ** -places, `${text} for ${value}`);
  if (shown === 0 || (shown === 100 && unit === "%")) assert.ok(Math.abs(shown - value) < 1e-9);
}

/** By the shape of a sentence, what must hold for it. */
function claims(rules, goal, { choice, figures: best }, { choice: rival, figures: other }) {
  const unit = rules.scoring === "count" ? "tile" : "";
  const target = Number(goal.split(":")[1] ?? 0);
  const loss = (penalty) => (goal === "lowest" ? penalty : -(penalty <= target));
  const expectedLoss = ({ value }) => (goal === "lowest" ? value : -value);
  const share = ({ fitting, ways }) => fitting / ways;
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
  /** The tiles are kept by the best choice alone, and each throw that is named gains by that. */
  const use =
    (check) =>
    (kept, throws, ...rest) => {
      const tiles = [...(kept ?? "").matchAll(/the (back )?(\d+)/g)].map(
        ([, back, number]) => Number(number) + (back ? rules.tiles : 0),
      );
      const onlyKept = Array.isArray(choice) ? rival.filter((tile) => !choice.includes(tile)) : [];
      assert.equal(tiles.length > 0, onlyKept.length > 0);
      assert.ok(tiles.every((tile) => onlyKept.includes(tile)));
      for (const thrown of throws.split(/, | or /)) {
        const find = ({ replies }) => replies.find((each) => each.throw.join(" and ") === thrown);
        const [reply, otherwise] = [find(best), best.count === other.count ? find(other) : other];
        assert.ok(reply.tiles.length && expectedLoss(reply) < expectedLoss(otherwise));
        check(reply, otherwise, ...rest);
      }
    };
  const shuts = (reply, move) => assert.equal(move, tilesOf(rules, reply.tiles).join(" + "));
  const better = (scale, shownIn) =>
    use((reply, otherwise, move, a, b) => {
      shuts(reply, move);
      assert.equal(best.count, other.count);
      assertShows(a, reply.value * scale, shownIn);
      assertShows(b, otherwise.value * scale, shownIn);
      assert.notEqual(a, b);
    });
  const SO = "(?:CHOSEN keeps (.+), so|BEST,) a throw of (.+?)";
  const TURNED = "(Another goal would turn that round. )?";
  const BOTH = "(.+) BEST, and (.+) OTHER";
  return {
    "The two choices are equally good": () => assert.ok(Math.abs(best.value - other.value) < 1e-9),
    "BEST, the box is shut": () => assert.equal(best.standing, 0),
    "BEST, the goal is already met": () => assert.ok(goal !== "lowest" && best.standing <= target),
    "(all|none of the|\\d+ throws? of) ([\\d,]+)(?: throws)? fits? (with one die )?(BEST|OTHER|either way)":
      fit,
    [`${SO} shuts the box`]: use((reply) => assert.equal(reply.standing, 0)),
    [`${SO} meets the goal`]: use((reply) => assert.ok(target && reply.standing <= target)),
    [`${SO} still fits`]: use((_, otherwise) => assert.deepEqual(otherwise.tiles, [])),
    [`${SO} can shut ([^,]+)`]: use((reply, _, move) => shuts(reply, move)),
    [`${SO} can shut (.+), for a chance of (.+) against (.+)`]: better(100, "%"),
    [`${SO} can shut (.+), to end with (.+) left on average against (.+)`]: better(1, unit),
    "(A miss is likelier BEST), but the risk pays": (opening) => {
      odds(opening);
      assert.ok(expectedLoss(best) < expectedLoss(other));
    },
    "(A miss is likelier BEST, but it|BEST, a miss) leaves less open: (.+) against (.+)": (
      opening,
      a,
      b,
    ) => {
      odds(opening);
      assert.ok(loss(best.standing) < loss(other.standing));
      assertShows(a, best.standing, unit);
      assertShows(b, other.standing, unit);
    },
    [`${TURNED}Playing to leave the least, what stays open averages ${BOTH}`]: (...parts) =>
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

function tilesOf({ tiles }, move) {
  return move.map((tile) => (tile > tiles ? `back ${tile - tiles}` : tile));
}

function nameOf(rules, { choice }) {
  if (typeof choice === "number") return choice === 1 ? "with one die" : `with ${choice} dice`;
  return `after shutting ${tilesOf(rules, choice).join(" \\+ ")}(?!\\d| \\+)`;
}

const unmet = new Set(Object.keys(claims(...cases[0])));
for (const [rules, goal, best, other] of cases) {
  const known = Object.entries(claims(rules, goal, best, other));
  const sentences = reason(rules, goal, best, other);
  // Where a miss costs the same either way, some throw must be named.
  const [ours, theirs] = [best.figures, other.figures];
  if (ours.replies.length && ours.standing === theirs.standing && sentences.length > 2)
    assert.match(sentences.join(" "), /a throw of|already met/, JSON.stringify([best, other]));
  for (const sentence of sentences) {
    assert.match(sentence, /^[A-Z\d]/);
    const plain = sentence
      .replace(new RegExp(nameOf(rules, best), "i"), "BEST")
      .replace(new RegExp(nameOf(rules, other), "i"), "OTHER")
      .replace(new RegExp(`^${nameOf(rules, best).replace("after ", "")}`, "i"), "CHOSEN");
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
