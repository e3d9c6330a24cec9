/** Scores, and what a decision has cost, match by match. One kind at a time, since boxes differ. */

import { el } from "../../kit/dom.js";
import { labelled, redraw, select } from "../../kit/forms/forms.js";
import { sum } from "../../kit/numbers.js";
import { decimal } from "../../kit/text/notation.js";
import { named, t } from "../../kit/text/strings.js";
import { chart } from "../../widgets/pictures/chart.js";

/** Easy has medium's box, but with hints, so it is kept apart. @param {PastMatch} match */
const kindOf = ({ variant, level }) =>
  [t(`level.${level}`), variant && named("variant", variant)].filter(Boolean).join(", ");

/** It begins with the kind that was played last. @param {PastMatch[]} matches Newest first. */
export function trends(matches) {
  /** @param {string} kind */
  const played = (kind) => matches.filter((match) => kindOf(match) === kind).reverse();
  // One match makes no line.
  const kinds = [...new Set(matches.map(kindOf))].filter((kind) => played(kind).length > 1);
  const node = el("div", { class: "trends" });
  /** @param {string} chosen */
  function choose(chosen) {
    const scores = scoreChart(chosen, played(chosen));
    const picker = select({ id: "match-kind", among: kinds, label: String, chosen, choose });
    if (kinds.length > 1) scores.append(labelled(t("me.chart.kind"), picker));
    redraw(node, [scores, costChart(chosen, played(chosen))]);
  }
  if (kinds.length) choose(kinds[0]);
  return kinds.length > 0 && node;
}

/** @param {string} kind @param {PastMatch[]} matches Oldest first. */
function scoreChart(kind, matches) {
  const values = matches.map((match) => match.points);
  const lines = [{ values, dots: matches.map((match) => match.outcome === "win") }];
  const says = t("me.chart.says", { scores: values });
  return chart(t("me.chart", { kind }), lines, says, t("me.chart.about"));
}

/** @param {string} kind @param {PastMatch[]} matches Oldest first. */
function costChart(kind, matches) {
  const judged = matches.filter((match) => match.decisions);
  if (judged.length < 2) return null;
  const values = judged.map((match) => match.cost_per_decision ?? 0);
  const counts = judged.map((match) => match.decisions ?? 0);
  const cost = decimal(sum(values.map((value, at) => value * counts[at])) / sum(counts), 2);
  const says = t("me.cost.mean", { cost, count: values.length });
  const lines = [{ values, dots: values.map(() => false) }];
  return chart(t("me.cost", { kind }), lines, says, says, [0, ...values]);
}
