/** Telling a slip of the fingers from another word altogether. */

/** Names shorter than this are one slip from too many others. Long ones may have two slips. */
const [SHORT, LONG] = [4, 7];

/** Whether so many letters added, dropped, changed or swapped make one word the other.
 * @param {string} a @param {string} b @param {number} slips @returns {boolean} */
function within(a, b, slips) {
  if (a === b) return true;
  if (a[0] === b[0]) return within(a.slice(1), b.slice(1), slips);
  const mends = [
    [a.slice(1), b],
    [a, b.slice(1)],
    [a.slice(1), b.slice(1)],
    [a.slice(1, 2) + a.slice(0, 1) + a.slice(2), b],
  ];
  return slips > 0 && mends.some(([left, right]) => within(left, right, slips - 1));
}

/** The name that was probably meant, unless it was spelt right or is like none.
 * @param {string} typed @param {string[]} names */
export function meantBy(typed, names) {
  if (names.includes(typed)) return undefined;
  // A link that has been through HTML twice has "&amp;" between its parts.
  const word = typed.toLowerCase().replace(/^amp;/, "");
  return names.find(({ length }, at) =>
    within(word, names[at], length < SHORT ? 0 : length < LONG ? 1 : 2),
  );
}
