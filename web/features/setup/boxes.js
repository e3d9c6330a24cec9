/** "Which box do you have?" A box settles the tiles and the usual game, and leaves the rest alone. */

import { inFull, offered } from "../../game/rules/settings.js";
import { changesOf, combined, variantOf } from "../../game/rules/variants.js";
import { el } from "../../kit/dom.js";
import { t } from "../../kit/text/strings.js";
import { replaced } from "../../widgets/rules-form.js";
import { picture } from "./pictures.js";

/** Each box, and the variant that has its tiles. */
const VARIANTS = {
  nine: "classic",
  ten: "ten",
  twelve: "full-house",
  "four-sided": "ten",
  "two-rows": "two-rows",
};
/** @typedef {keyof typeof VARIANTS} Box */
const BOXES = /** @type {Box[]} */ (Object.keys(VARIANTS));

/** @param {Box} box */
function rackOf(box) {
  const { tiles, rows } = inFull(offered.variants[VARIANTS[box]]);
  return { tiles, rows };
}

/** @param {Rules} rules @param {string} format */
export function boxOf(rules, format) {
  const { tiles, rows } = inFull(rules);
  const alike = BOXES.filter((box) => rackOf(box).tiles === tiles && rackOf(box).rows === rows);
  return format === "race" && alike.includes("four-sided") ? "four-sided" : alike.at(0);
}

/** Whether a picture says all that there is to say. @param {Rules} rules */
export const isPlain = (rules) => Object.values(VARIANTS).includes(variantOf(rules) ?? "");

/** The table, once another box is put on it. @param {Box} box @param {Rules} rules @param {string} format */
export function withBox(box, rules, format) {
  const outcome = combined(rules, { ...rackOf(box), ...changesOf(VARIANTS[box]) });
  // That the last box has gone needs no saying.
  const variants = outcome.variants.filter((name) => !Object.values(VARIANTS).includes(name));
  const settings = outcome.settings.filter((setting) => !(setting in rackOf(box)));
  const usual = format === "race" ? "drop-out" : format;
  return {
    rules: outcome.rules,
    format: box === "four-sided" ? "race" : usual,
    remark: replaced({ variants, settings }),
  };
}

/** @param {(box: Box) => void} choose */
export function boxPicker(choose) {
  const inputs = BOXES.map((box) =>
    el("input", { type: "radio", name: "box", id: `box-${box}`, onchange: () => choose(box) }),
  );
  const labels = BOXES.map((box, at) =>
    el("label", {}, inputs[at], picture(rackOf(box), box === "four-sided"), t(`setup.box.${box}`)),
  );
  const legend = el("legend", {}, el("h2", {}, t("setup.box")));
  return {
    node: el("fieldset", { class: "choices shelf" }, legend, ...labels),
    /** @param {Box} [chosen] */
    show(chosen) {
      for (const [at, input] of inputs.entries()) input.checked = BOXES[at] === chosen;
    },
  };
}
