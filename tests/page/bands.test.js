import assert from "node:assert/strict";
import { test } from "node:test";
import { bands } from "../../web/features/daily/bands.js";

test("every player is in the band of their score, and the bands reach par", () => {
  for (let low = 110; low <= 550; low += 11) {
    for (const [high, par] of [
      [low, low],
      [low + 7, low - 30],
      [550, 480],
    ]) {
      const scores = [
        { points: high, players: 3 },
        { points: low, players: 4 },
      ];
      const { from, width, counts } = bands(scores, [par]);
      const within = (points, band) =>
        points >= from + band * width && points < from + (band + 1) * width;
      counts.forEach((count, band) => {
        assert.equal(count, 3 * within(high, band) + 4 * within(low, band));
      });
      for (const points of [low, high, par])
        assert.ok(counts.some((_, band) => within(points, band)));
      assert.ok(counts.length <= 23 && from % width === 0);
    }
  }
});
