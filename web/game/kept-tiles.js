/** What the tiles that the best choice keeps are good for: the next throws that gain most by it. */

import { alike } from "./amounts.js";

const MOST_THROWS = 3;

/**
 * @typedef {object} Gain
 * @property {"shut" | "goal" | "fit" | "reply"} kind The throw shuts the box, meets the goal, fits
 *   where after the other choice it would not, or only has a better move.
 * @property {Api.Reply} reply
 * @property {Api.Reply | undefined} rival The same throw after the other choice, if it has as many dice.
 * @property {number} worth How much of the best choice's lead it accounts for.
 */

/**
 * The throw that gains most, then any that gain in the same way, and the kept tiles that they use.
 * Null if only the misses gain.
 * @param {number | null} target @param {import("./reason.js").Weighed} best
 * @param {import("./reason.js").Weighed} other
 */
export function useOfKeptTiles(target, best, other) {
  const all = gainsOf(target, best.figures, other.figures).sort((a, b) => b.worth - a.worth);
  if (!all.length) return null;
  const kept = [other.choice].flat().filter((tile) => isKept(best.choice, tile));
  /** @param {Gain} gain */
  const usesKept = ({ reply }) => reply.tiles.some((tile) => kept.includes(tile));
  const first = all.find(usesKept) ?? all[0];
  // Only totals read well in a list, and each better move needs a sentence to itself.
  /** @param {Gain} gain */
  const isListable = ({ kind, reply }) => kind !== "reply" && reply.throw.length === 1;
  const same = all.filter((each) => each !== first && each.kind === first.kind && isListable(each));
  const gains = [first, ...(isListable(first) ? same : [])].slice(0, MOST_THROWS);
  const used = kept.filter((tile) => gains.some(({ reply }) => reply.tiles.includes(tile)));
  return { gains, kept: used.length ? used : kept };
}

/** A choice of dice keeps no tile. @param {number[] | number} choice @param {number} tile */
const isKept = (choice, tile) => typeof choice !== "number" && !choice.includes(tile);

/** @param {number | null} target @param {Api.ChoiceFigures} ours @param {Api.ChoiceFigures} theirs @returns {Gain[]} */
function gainsOf(target, ours, theirs) {
  // A practice puzzle that release 0.2.0 left in the browser's history has no replies.
  return (ours.replies ?? []).flatMap((reply, at) => {
    const rival = ours.count === theirs.count ? theirs.replies[at] : undefined;
    const otherwise = (rival ?? theirs).value;
    const lead = target === null ? otherwise - reply.value : reply.value - otherwise;
    if (!reply.tiles.length || lead < 0 || alike(reply.value, otherwise)) return [];
    return { kind: kindOf(target, reply, rival), reply, rival, worth: lead * reply.ways };
  });
}

/** @param {number | null} target @param {Api.Reply} reply @param {Api.Reply} [rival] */
function kindOf(target, reply, rival) {
  if (reply.standing <= (target ?? 0)) return target ? "goal" : "shut";
  return rival && !rival.tiles.length ? "fit" : "reply";
}
