/**
 * Why the best choice beats another, in sentences made from the figures of `odds/reasons.py`.
 *
 * `reason(rules, "at-most:5", { choice: [7], figures }, { choice: [3, 4], figures })`. A choice is
 * tiles or a number of dice. To explain a right answer, pass the next best choice as the other.
 */

import { t } from "../kit/text/strings.js";
import { alike, amount, chance, MOST_PLACES, rounded } from "./amounts.js";
import { choiceName } from "./choice-names.js";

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
  if (lead > 0) return fits;
  // With no more throws that fit, a miss must cost less, or else a fit must lead somewhere better.
  const odds = lead ? "riskier" : "level";
  if (target !== null || ours.standing >= theirs.standing)
    return [...fits, t(`reason.${odds}.later`, names)];
  const [a, b] = [ours, theirs].map(({ standing }) => amount(rules, standing));
  return [...fits, t(`reason.${odds}.less`, { ...names, a, b })];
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
 * Both choices under one goal, to as many places as it takes to tell them apart. Null if none do.
 * @param {Rules} rules @param {number | null} target @param {Weighed} best @param {Weighed} other
 * @param {"value" | "left" | "shut"} [figure]
 */
function outlook(rules, target, best, other, figure = "value") {
  const values = [best.figures[figure], other.figures[figure]];
  const [one, two] = values.map((value) => (target === null ? value : value * 100));
  let places = Math.min(one, two) < (target === null ? 100 : 10) ? 1 : 0;
  while (places <= MOST_PLACES && rounded(one, places) === rounded(two, places)) places++;
  if (places > MOST_PLACES || alike(one, two)) return null;
  const [a, b] = values.map((value) =>
    target === null ? amount(rules, value, places) : chance(value, places),
  );
  const words = { ...named(rules, best, other), a, b };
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
