/**
 * Every throw of the dice, with those that fit lit. The host says which do.
 *
 * `await throwGridAt(rules, open)` asks about a position and draws it. To show what a move leaves,
 * pass the tiles that are open after it. `throwGrid(rules, fits)` draws an answer already at hand.
 */

import { choiceName } from "../../game/choice-names.js";
import { onlyAdds } from "../../game/rules/settings.js";
import { ask } from "../../hosts/advice.js";
import { el } from "../../kit/dom.js";
import { oneTo, sum } from "../../kit/numbers.js";
import { Refusal } from "../../kit/requests/requests.js";
import { either, format, t } from "../../kit/text/strings.js";
import { faces } from "./sketch.js";

const FACES = oneTo(6);

/** Throws a `Refusal` if no box can stand so. @param {Rules} rules @param {number[]} open */
export async function throwGridAt(rules, open) {
  if (!open.length) return throwGrid(rules, []);
  const { fits, problem } = await ask({ rules, open });
  if (problem && !fits.length) throw new Refusal(422, problem);
  return throwGrid(rules, fits);
}

/** A figure for each number of dice that may be thrown. @param {Rules} rules @param {Api.Fit[]} fits */
export function throwGrid(rules, fits) {
  const figures = fits.map((fit) => {
    const picture = fit.count > 2 ? totalBars(fit) : squares(rules, fit);
    picture.setAttribute("role", "img");
    picture.setAttribute("aria-label", inWords(fit));
    const named = fits.length > 1 || fit.count !== rules.dice;
    const busts = fit.throws.some(({ dice }) => sum(dice) === rules.bust);
    const caption = el(
      "figcaption",
      {},
      named && el("small", {}, choiceName(rules, fit.count)),
      el("b", {}, howManyFit(fit)),
      fit.count > 2 && el("small", {}, t("fits.bars")),
      !goesByTotal(rules, fit) && fit.fitting > 0 && el("small", {}, t("fits.makes")),
      busts && el("small", {}, t("fits.bust", { bust: rules.bust ?? 0 })),
    );
    return el("figure", {}, picture, caption);
  });
  const content = fits.length ? figures : [el("p", {}, t("fits.shut"))];
  return el("div", { class: "throw-grid" }, ...content);
}

/** As in "30 throws of 36 fit." @param {Api.Fit} fit */
function howManyFit({ fitting, ways }) {
  const share = fitting === ways ? "all" : fitting ? "some" : "none";
  return t(`fits.${share}`, { count: fitting, ways });
}

/** The picture, for those who can't see it. @param {Api.Fit} fit */
function inWords(fit) {
  if (!fit.fitting || fit.fitting === fit.ways) return howManyFit(fit);
  const fitting = fit.throws.filter(({ makes }) => makes).map(({ dice }) => dice);
  if (fit.count !== 2)
    return t(fit.count > 2 ? "fits.totals" : "fits.list", { throws: fitting.map(sum) });
  const pairs = FACES.flatMap((first) => {
    const others = FACES.filter((second) => throwOf(fit, [first, second])?.makes);
    return others.length ? t("fits.pair", { first, others: either(others) }) : [];
  });
  return t("fits.list", { throws: pairs.join("; ") });
}

/** @param {Api.Fit} fit @param {number[]} dice In any order. */
const throwOf = (fit, dice) => fit.throws.find((each) => `${each.dice}` === `${[...dice].sort()}`);

/** Whether tiles can only make the dice's sum. @param {Rules} rules @param {Api.Fit} fit */
const goesByTotal = (rules, { count }) =>
  count === 1 || (onlyAdds(rules) && rules.cover !== "single");

/** One die runs along the top, and the other down the side. @param {Rules} rules @param {Api.Fit} fit */
function squares(rules, fit) {
  /** @param {number[]} dice */
  function square(dice) {
    const makes = throwOf(fit, dice)?.makes;
    return makes
      ? el("b", {}, format(makes))
      : el("s", {}, goesByTotal(rules, fit) ? format(sum(dice)) : "");
  }
  const top = FACES.map((face) => faces([face]));
  const cells =
    fit.count === 1
      ? [...top, ...FACES.map((face) => square([face]))]
      : [
          el("span"),
          ...top,
          ...FACES.flatMap((side) => [faces([side]), ...FACES.map((face) => square([side, face]))]),
        ];
  return el("div", { class: fit.count === 1 ? "squares one-die" : "squares" }, ...cells);
}

/** Hundreds of throws are too many for a square each. @param {Api.Fit} fit */
function totalBars({ throws }) {
  const most = Math.max(...throws.map(({ ways }) => ways));
  const bars = throws.map(({ dice, ways, makes }) => {
    const bar = el(makes ? "b" : "s");
    bar.style.height = `${(ways / most) * 4}rem`;
    return el("span", {}, bar, format(sum(dice)));
  });
  return el("div", { class: "totals" }, ...bars);
}
