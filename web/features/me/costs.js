/** What a decision has cost, match by match. One box is charted at a time, since boxes differ. */

import { el } from "../../kit/dom.js";
import { labelled, redraw, select } from "../../kit/forms/forms.js";
import { sum } from "../../kit/numbers.js";
import { decimal } from "../../kit/text/notation.js";
import { named, t } from "../../kit/text/strings.js";
import { chart } from "../../widgets/chart.js";

/** Easy has medium's box, but with hints, so it is kept apart. @param {PastMatch} match */
const boxOf = ({ variant, level }) => (variant ? named("variant", variant) : t(`level.${level}`));

/** It begins with the box that was played last. @param {PastMatch[]} matches Newest first. */
export function costs(matches) {
  const judged = matches.filter((match) => match.decisions);
  const boxes = [...new Set(judged.map(boxOf))];
  const node = el("div");
  /** @param {string} chosen */
  const choose = (chosen) => {
    const drawn = costChart(chosen, judged.filter((match) => boxOf(match) === chosen).reverse());
    const picker = select({ id: "cost-box", among: boxes, label: String, chosen, choose });
    if (boxes.length > 1) drawn.append(labelled(t("me.cost.box"), picker));
    redraw(node, [drawn]);
  };
  if (boxes.length) choose(boxes[0]);
  return boxes.length > 0 && node;
}

/** @param {string} box @param {PastMatch[]} matches Oldest first. */
function costChart(box, matches) {
  const values = matches.map((match) => match.cost_per_decision ?? 0);
  const counts = matches.map((match) => match.decisions ?? 0);
  const cost = decimal(sum(values.map((value, at) => value * counts[at])) / sum(counts), 2);
  const says = t("me.cost.mean", { cost, count: values.length });
  const lines = [{ values, dots: values.map(() => false) }];
  return chart(t("me.cost", { box }), lines, says, says, [0, ...values]);
}
