/** Sorts a board's scores into bands of one round width. */

const WIDTHS = [1, 2, 5, 10, 20];
const [WIDEST, MOST_BANDS] = [50, 20];

/** @param {Api.ScoreCount[]} scores @param {number[]} marks Other points that the bands must span. */
export function bands(scores, marks) {
  const all = [...scores.map((score) => score.points), ...marks];
  const [low, high] = [Math.min(...all), Math.max(...all)];
  const width = WIDTHS.find((each) => (high - low) / each < MOST_BANDS) ?? WIDEST;
  // An empty band at each end keeps a close result from filling the picture.
  const first = Math.floor(low / width) - 1;
  const length = Math.floor(high / width) - first + 2;
  const counts = Array.from({ length }, () => 0);
  for (const { points, players } of scores) counts[Math.floor(points / width) - first] += players;
  return { from: first * width, width, counts };
}
