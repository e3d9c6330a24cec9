/** "Which box?" A box settles the tiles, and leaves the rest alone. Only the four-sided one has its own game. */

import { inFull } from "../../game/rules/settings.js";
import { changesOf, combined } from "../../game/rules/variants.js";
import { el } from "../../kit/dom.js";
import { t } from "../../kit/text/strings.js";
import { replaced } from "../../widgets/fields/rules-form.js";
import { BOX_VARIANTS, BOXES, picture, rackOf } from "../../widgets/pictures/box-pictures.js";

/** @typedef {import("../../widgets/pictures/box-pictures.js").Box} Box */
/** @typedef {Box | "other"} Chosen */

/** Two boxes have ten tiles, so the one that was picked goes first.
 * @param {Rules} rules @param {string} format @param {Chosen} [picked] @returns {Chosen} */
export function boxOf(rules, format, picked) {
  const { tiles, rows } = inFull(rules);
  const alike = BOXES.filter(
    (box) =>
      rackOf(box).tiles === tiles &&
      rackOf(box).rows === rows &&
      (box !== "four-sided" || format === "race"),
  );
  return picked === "other"
    ? picked
    : (alike.find((box) => box === picked) ?? alike.at(-1) ?? "other");
}

/** The rules, once another box is put on the table. @param {Box} box @param {Rules} rules */
export function withBox(box, rules) {
  const outcome = combined(rules, { ...rackOf(box), ...changesOf(BOX_VARIANTS[box]) });
  // That the last box has gone needs no saying.
  const variants = outcome.variants.filter((name) => !Object.values(BOX_VARIANTS).includes(name));
  const settings = outcome.settings.filter((setting) => !(setting in rackOf(box)));
  return { rules: outcome.rules, remark: replaced({ variants, settings }) };
}

/** @param {(box: Chosen) => void} choose */
export function boxPicker(choose) {
  const all = /** @type {Chosen[]} */ ([...BOXES, "other"]);
  const inputs = all.map((box) =>
    el("input", { type: "radio", name: "box", id: `box-${box}`, onchange: () => choose(box) }),
  );
  const labels = all.map((box, at) =>
    box === "other"
      ? el("label", {}, inputs[at], t("setup.box.other"))
      : el("label", {}, inputs[at], picture(box), t(`box.${box}`)),
  );
  const legend = el("legend", { class: "unseen" }, t("setup.box"));
  return {
    node: el("fieldset", { class: "choices shelf" }, legend, ...labels),
    /** @param {Chosen} chosen */
    show(chosen) {
      for (const [at, input] of inputs.entries()) input.checked = all[at] === chosen;
    },
  };
}
