/** Whether figures really rise or fall over time, by the Mann–Kendall test. */

/** With fewer figures than this, nothing is claimed. */
export const ENOUGH = 10;
/** Figures with no trend go this far, one way or the other, once in a hundred times. */
const CRITICAL = 2.576;

/** @param {number[]} values Oldest first. @returns {"early" | "unclear" | "falling" | "rising"} */
export function trendOf(values) {
  if (values.length < ENOUGH) return "early";
  let risesLessFalls = 0;
  /** @type {Map<number, number>} */
  const ties = new Map();
  for (const [at, value] of values.entries()) {
    for (const earlier of values.slice(0, at)) risesLessFalls += Math.sign(value - earlier);
    ties.set(value, (ties.get(value) ?? 0) + 1);
  }
  let variance = varianceFor(values.length);
  for (const count of ties.values()) variance -= varianceFor(count);
  if (Math.abs(risesLessFalls) - 1 <= CRITICAL * Math.sqrt(variance)) return "unclear";
  return risesLessFalls < 0 ? "falling" : "rising";
}

/** @param {number} count */
const varianceFor = (count) => (count * (count - 1) * (2 * count + 5)) / 18;
