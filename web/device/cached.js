/**
 * Keeps the answers that were most lately used.
 * @template {unknown[]} Question @template Answer
 * @param {number} most
 * @param {(...question: Question) => Answer} work
 * @param {(...question: Question) => string} keyOf
 * @returns {(...question: Question) => Answer}
 */
export function cached(most, work, keyOf) {
  const kept = new Map();
  return (...question) => {
    const key = keyOf(...question);
    const answer = kept.get(key) ?? work(...question);
    kept.delete(key);
    kept.set(key, answer);
    if (kept.size > most) kept.delete(kept.keys().next().value);
    return answer;
  };
}
