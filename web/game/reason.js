/**
 * Why the best choice beats another, in sentences made from the figures of `odds/analysis/reasons.py`.
 *
 * `reason(rules, "at-most:5", { choice: [7], figures }, { choice: [3, 4], figures })`. A choice is
 * tiles or a number of dice. To explain a right answer, pass the next best choice as the other.
 */

import { either, format, t } from "../kit/text/strings.js";
import { alike, amount, chance, MOST_PLACES, rounded } from "./amounts.js";
import { choiceName } from "./choice-names.js";
import { useOfKeptTiles } from "./kept-tiles.js";
import { isBack, numberOn } from "./tiles.js";

/** @typedef {{choice: number[] | number, figures: Api.ChoiceFigures}} Weighed */

/** The most that may be left, or null where less is always better. @param {string} goal */
export const targetOf = (goal) => (goal === "lowest" ? null : Number(goal.split(":")[1] ?? 0));

/** Keeps each sum on one line. @param {string} text */
export const unbroken = (text) => text.replaceAll(" + ", "\u00a0+\u00a0");

/**
 * @param {Rules} rules @param {string} goal "lowest", "shut" or "at-most:N".
 * @param {Weighed} best @param {Weighed} other @returns {string[]}
 */
export function reason(rules, goal, best, other) {
  const target = targetOf(goal);
  if (alike(best.figures.value, other.figures.value)) return [t("reason.equal")];
  const sentences = [
    ...nextThrow(rules, target, best, other),
    outlook(rules, target, best, other) ?? t("reason.tiny", named(rules, best, other)),
    otherGoal(rules, target, best, other),
  ];
  return sentences.filter((sentence) => sentence !== null);
}

/** As in "after shutting 3 + 4". @param {Rules} rules @param {Weighed} weighed */
const after = (rules, { choice }) => ({
  noun:
    typeof choice === "number"
      ? t("reason.with", { count: choice })
      : t("reason.after", { tiles: choiceName(rules, choice) }),
});

/** @param {Rules} rules @param {Weighed} best @param {Weighed} other */
const named = (rules, best, other) => ({ best: after(rules, best), other: after(rules, other) });

/** @param {Rules} rules @param {number | null} target @param {Weighed} best @param {Weighed} other */
export function nextThrow(rules, target, best, other) {
  const [ours, theirs, names] = [best.figures, other.figures, named(rules, best, other)];
  if (!ours.standing) return [t("reason.shuts", names)];
  if (target !== null && ours.standing <= target) return [t("reason.reached", names)];

  const lead = ours.fitting * theirs.ways - theirs.fitting * ours.ways;
  const fits =
    lead || ours.count !== theirs.count
      ? [best, other].map((each) => howManyFit(rules, each, after(rules, each)))
      : [howManyFit(rules, best, { noun: t("reason.either") })];
  const miss = lead > 0 ? null : aboutAMiss(rules, target, lead < 0, best, other);
  return [...fits, miss, whatIsKept(rules, target, best, other)].filter((each) => each !== null);
}

/**
 * For a best choice that has no more throws that fit.
 * @param {Rules} rules @param {number | null} target @param {boolean} riskier @param {Weighed} best @param {Weighed} other
 */
function aboutAMiss(rules, target, riskier, best, other) {
  const names = named(rules, best, other);
  const standing = [best, other].map(({ figures }) => figures.standing);
  if (target !== null || standing[0] >= standing[1])
    return riskier ? t("reason.riskier", names) : null;
  const [a, b] = standing.map((each) => amount(rules, each));
  return t(riskier ? "reason.riskier.less" : "reason.level.less", { ...names, a, b });
}

/**
 * As in "Shutting 5 + 6 keeps the 8, so a throw of 8 or 11 meets the goal."
 * @param {Rules} rules @param {number | null} target @param {Weighed} best @param {Weighed} other
 */
function whatIsKept(rules, target, best, other) {
  const use = useOfKeptTiles(target, best, other);
  if (!use) return null;
  const kept = use.kept.map((tile) =>
    t(isBack(rules, tile) ? "reason.tile.back" : "reason.tile", { tile: numberOn(rules, tile) }),
  );
  const opening = kept.length
    ? t("reason.so.keeps", { tiles: choiceName(rules, best.choice), kept })
    : t("reason.so.when", { when: after(rules, best).noun });
  const throws = use.gains.map(({ reply }) => reply.throw).sort(([a], [b]) => a - b);
  const words = { so: { noun: opening }, throws: either(throws.map(format)) };

  const [{ kind, reply, rival }] = use.gains;
  if (kind !== "reply") return t(`reason.use.${kind}`, words);
  const move = choiceName(rules, reply.tiles);
  const values = rival && toldApart(rules, target, [reply.value, rival.value]);
  if (!values) return t("reason.use.reply", { ...words, move });
  return t(`reason.use.${target === null ? "left" : "chance"}`, { ...words, move, ...values });
}

/** @param {Rules} rules @param {Weighed} weighed @param {Value} when */
function howManyFit(rules, { choice, figures: { count, fitting, ways } }, when) {
  const share = fitting === ways ? "all" : fitting ? "some" : "none";
  const fewerDice = count !== rules.dice && typeof choice !== "number";
  return t(`reason.fit.${share}`, {
    when: fewerDice ? { noun: t("reason.one-die", { when }) } : when,
    count: fitting,
    ways,
  });
}

/**
 * Two penalties or chances, to as many places as it takes to tell them apart. Null if none do.
 * @param {Rules} rules @param {number | null} target @param {number[]} values
 */
function toldApart(rules, target, values) {
  const [one, two] = values.map((value) => (target === null ? value : value * 100));
  let places = Math.min(one, two) < (target === null ? 100 : 10) ? 1 : 0;
  while (places <= MOST_PLACES && rounded(one, places) === rounded(two, places)) places++;
  if (places > MOST_PLACES || alike(one, two)) return null;
  const [a, b] = values.map((value) =>
    target === null ? amount(rules, value, places) : chance(value, places),
  );
  return { a, b };
}

/**
 * Both choices under one goal. Null if they can't be told apart.
 * @param {Rules} rules @param {number | null} target @param {Weighed} best @param {Weighed} other
 * @param {"value" | "left" | "shut"} [figure]
 */
function outlook(rules, target, best, other, figure = "value") {
  const values = toldApart(rules, target, [best.figures[figure], other.figures[figure]]);
  if (!values) return null;
  const words = { ...named(rules, best, other), ...values };
  if (target === null) return t("reason.left", words);
  if (!target) return t("reason.shut", words);
  return t("reason.at-most", { ...words, target: amount(rules, target) });
}

/**
 * What another goal makes of the two, with a warning if it would choose the other.
 * @param {Rules} rules @param {number | null} target @param {Weighed} best @param {Weighed} other
 */
function otherGoal(rules, target, best, other) {
  const [ours, theirs, forLowest] = [best.figures, other.figures, target === null];
  const disagrees = forLowest ? theirs.shut > ours.shut : theirs.left < ours.left;
  if (!ours.standing || !(forLowest || disagrees)) return null;
  const figures = outlook(rules, forLowest ? 0 : null, best, other, forLowest ? "shut" : "left");
  return figures && disagrees ? `${t("reason.other-goal")} ${figures}` : figures;
}
