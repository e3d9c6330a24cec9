/** A box to print, and to play with dice and counters. */

import { list } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { t } from "../../kit/text/strings.js";
import { outlinedTiles, printout } from "./paper.js";
import { steps } from "./paper-rules.js";
import { withSoundPlan } from "./plan.js";

/** More tiles than this on a line would be too narrow for a counter. */
const LONGEST_LINE = 10;

export default () =>
  withSoundPlan((plan) =>
    printout(
      t("paper.box"),
      plan,
      el(
        "div",
        { class: "paper-box" },
        outlinedTiles(plan.rules, LONGEST_LINE),
        el("p", {}, t("paper.tray")),
      ),
      list("ol", steps(plan.rules)),
    ),
  );
