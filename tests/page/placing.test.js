import assert from "node:assert/strict";
import { test } from "node:test";
import { speak } from "./strings.js";

globalThis.navigator ??= { languages: [] };
const { placing } = await import("../../web/features/daily/placing.js");
speak("en", "features/daily");

/** The first score is the player's. */
function said(own, ...others) {
  const all = [own, ...others];
  const spread = [...new Set(all)].map((points) => ({
    points,
    players: all.filter((each) => each === points).length,
  }));
  const me = { points: own, rank: 1 + others.filter((each) => each > own).length };
  const behind = others.filter((each) => each < own).length;
  return placing({ me, spread, percentile: others.length ? (100 * behind) / others.length : null });
}

test("a place is told only where there is something to tell", () => {
  assert.equal(said(500, 400), "You are ahead of everyone.");
  assert.equal(said(500, 500), "You share first place with one other.");
  assert.equal(said(500, 500, 500, 400), "You share first place with 2 others.");
  assert.equal(said(450, 500, 400), "You are ahead of 50% of the others.");
  assert.equal(said(400, 500, 400), null);
  assert.equal(said(400), null);
});
