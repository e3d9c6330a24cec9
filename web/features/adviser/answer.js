/** The advice, in words, figures and pictures. */

import { alike, chance } from "../../game/amounts.js";
import { choiceName } from "../../game/choice-names.js";
import { card, p, row, slate } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { option } from "../../kit/forms/forms.js";
import { decimal } from "../../kit/text/notation.js";
import { format, t } from "../../kit/text/strings.js";
import { objection } from "../../widgets/fields/rules-form.js";
import { problemCard } from "../../widgets/latest-answer.js";
import { throwGrid } from "../../widgets/pictures/throw-grid.js";
import { thrown } from "./question.js";

/** @typedef {import("./question.js").Question} Question */

const ABOUT_THE_THROW = ["wrong-count", "no-such-throw", "faces-matter"];

/** What takes the place of a ranking, if anything does. @param {Question} question @param {Advice} advice @returns {Child[] | null} */
export function setback(question, { problem, fits, moves }) {
  const { rules, total, goal } = question;
  const entered = thrown(question).length;
  const next = fits.length > 0 && nextThrow(rules, fits);
  // The server takes a lone number for a total, but here it is the first of several dice.
  const unfinished =
    !total &&
    entered > 0 &&
    entered < fits[0]?.count &&
    fits.every(({ count }) => count !== entered);
  if (unfinished && (!problem || ABOUT_THE_THROW.includes(problem.code)))
    return [card(null, p(t("adviser.more-dice", { count: fits[0].count - entered }))), next];
  if (problem) {
    const endless = problem.code === "dead-end" || problem.code === "race-rules";
    return [problemCard(endless ? t("adviser.endless") : objection(problem, rules)), next];
  }
  if (!entered || moves.length) return null;
  return [card(null, p(t(goal === "fastest" ? "adviser.missed" : "adviser.stuck"))), next];
}

/** @param {Question} question @param {Advice} advice */
export const followed = ({ move }, { moves }) =>
  (moves.find(({ tiles }) => `${tiles}` === `${move}`) ?? moves.at(0))?.tiles;

/** The moves, or else the numbers of dice, best first.
 * @param {Question} question @param {Advice} advice @param {(move: number[]) => void} follow */
export function ranking(question, advice, follow) {
  const { rules, goal } = question;
  const { moves, counts } = advice;
  const measure = goal === "lowest" ? "expected" : goal === "fastest" ? "throws" : "chance";
  /** @param {number} value */
  const valued = (value) => (measure === "chance" ? chance(value, 2) : decimal(value, 2));
  const options = moves.length ? moves : counts;
  const rows = options.map((each, index) => {
    const gap = Math.abs(each.value - options[0].value);
    const values = [
      valued(each.value),
      alike(each.value, options[0].value) ? t("adviser.best") : valued(gap),
    ];
    if ("count" in each) return row(choiceName(rules, each.count), ...values);
    const checked = each.tiles === followed(question, advice);
    const state = { id: `move-${index}`, type: "radio", name: "move", checked };
    const onchange = () => follow(each.tiles);
    return row(option(choiceName(rules, each.tiles), { onchange, ...state }), ...values);
  });
  const what = t(moves.length ? "adviser.shut" : "adviser.roll");
  // Where one die may be thrown, the first of two is a whole throw as well.
  const lone = !question.total && rules.dice > 1 && thrown(question).length === 1;
  const headings = [what, t(`adviser.${measure}`), t("adviser.cost")];
  const node = slate(lone ? t("adviser.one-die") : null, headings, rows);
  node.classList.add("ranking");
  if (rows.length > 1)
    node.append(p(t(`adviser.better.${measure === "chance" ? "more" : "less"}`)));
  return node;
}

/** Why: the throws that fit next, and how the box ends. @param {Question} question @param {Advice} advice */
export function reasons(question, advice) {
  const { rules, goal } = question;
  const { fits, after, outlook } = advice;
  const move = followed(question, advice);
  const grids = after.map(({ tiles, fits: left }) =>
    el(
      "div",
      { class: `${tiles}` === `${move}` && "followed" },
      el("h3", {}, t("adviser.after", { choice: choiceName(rules, tiles) })),
      throwGrid(rules, left),
    ),
  );
  const rest = advice.moves.length > after.length && p(t("adviser.after.rest"));
  return [
    move
      ? card(t("adviser.next"), el("div", { class: "compared" }, ...grids), rest)
      : nextThrow(rules, fits),
    // Where a miss only passes, every box ends shut.
    goal === "fastest"
      ? el("p", { class: "aside centred" }, t("adviser.throws.about"))
      : endings(rules, outlook, move),
  ];
}

/** @param {Rules} rules @param {Advice["fits"]} fits */
const nextThrow = (rules, fits) => card(t("adviser.fits"), throwGrid(rules, fits));

/** @param {Rules} rules @param {Advice["outlook"]} outlook @param {number[] | undefined} after */
function endings(rules, outlook, after) {
  /** The chance of one penalty in a span, or a shut box would look unlikely beside wider spans.
   * @param {number[]} span */
  const length = ([from, to, share]) =>
    rules.scoring === "digits" ? share : share / (to - from + 1);
  const most = Math.max(...outlook.map(length));
  const rows = outlook
    .filter(([, to, share]) => share || !to)
    .map(([from, to, share]) => {
      const bar = el("span", { class: "bar" });
      bar.style.width = `${(length([from, to, share]) / most) * 100}%`;
      const range = from === to ? format(from) : `${format(from)}–${format(to)}`;
      return row(to ? range : t("adviser.box-shut"), chance(share, 1), bar);
    });
  const title = after
    ? t("adviser.ends.after", { choice: choiceName(rules, after) })
    : t("adviser.ends");
  const node = slate(title, [t("adviser.left"), t("adviser.chance"), t("adviser.bars")], rows);
  node.classList.add("bars");
  if (outlook.some((span) => length(span) !== span[2])) node.append(p(t("adviser.bars.about")));
  return node;
}
