import assert from "node:assert/strict";
import { test } from "node:test";
import { ENOUGH, trendOf } from "../../src/shutbox/web/js/me/trend.js";

/** The share of seeded players of each verdict. A match is often perfect, and now and then dreadful. */
function verdicts(matches, skillAt) {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const shares = { early: 0, unclear: 0, falling: 0, rising: 0 };
  for (let player = 0; player < 4000; player++) {
    const cost = (_, at) => Math.max(0, -Math.log(random()) * skillAt(at / matches) - 0.3);
    shares[trendOf(Array.from({ length: matches }, cost))] += 1 / 4000;
  }
  return shares;
}

test("flat noise is called a trend about once in a hundred, at most", () => {
  for (const matches of [ENOUGH, 20, 50]) {
    const { falling, rising } = verdicts(matches, () => 1);
    assert.ok(falling + rising < 0.015, `${matches}: ${falling + rising}`);
  }
});

test("a real change is mostly found, and never the wrong way round", () => {
  const [better, worse] = [(time) => 4 - 4 * time, (time) => 4 * time].map((at) =>
    verdicts(50, at),
  );
  assert.ok(better.falling > 0.7 && worse.rising > 0.7, `${better.falling}, ${worse.rising}`);
  assert.equal(better.rising + worse.falling, 0);
});

test("too few matches, perfect play and one bad day show nothing", () => {
  const falling = (length) => Array.from({ length }, (_, at) => length - at);
  assert.equal(trendOf(falling(ENOUGH - 1)), "early");
  assert.equal(trendOf(falling(ENOUGH)), "falling");
  assert.equal(trendOf(Array(30).fill(0)), "unclear");
  assert.equal(trendOf([99, ...Array(29).fill(0)]), "unclear");
});
