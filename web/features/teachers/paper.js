/** What both printouts are made of: a page, and tiles in outline. */

import { inFull } from "../../game/rules/settings.js";
import { variantOf } from "../../game/rules/variants.js";
import { numberOn, opposite } from "../../game/tiles.js";
import { el } from "../../kit/dom.js";
import { button } from "../../kit/forms/forms.js";
import { oneTo } from "../../kit/numbers.js";
import { named, t } from "../../kit/text/strings.js";
import { leadBack } from "./back-link.js";

/** @typedef {import("./plan.js").Plan} Plan */

/** A page as it will print, under its button. @param {string} title @param {Plan} plan @param {...Child} content @returns {Sheet} */
export function printout(title, plan, ...content) {
  const heading = el("header", {}, el("h2", {}, t("title")), el("p", {}, subject(plan)));
  return {
    title,
    content: [
      button(t("paper.print"), () => print()),
      el("article", { class: "card paper printout" }, heading, ...content),
    ],
    whileShown: () => leadBack(plan),
  };
}

/** @param {Plan} plan */
function subject({ aim, rules }) {
  const variant = variantOf(rules);
  if (aim) return t(`teachers.aim.${aim}`);
  return variant ? named("variant", variant) : t("house.variant.custom");
}

/**
 * A box's tiles, with any back row above the front one. Those that begin shut are blank.
 * @param {Rules} rules @param {number} longest The most that fit on a line.
 */
export function outlinedTiles(rules, longest) {
  const front = oneTo(rules.tiles);
  const back = inFull(rules).rows > 1 ? front.map((tile) => opposite(rules, tile)) : [];
  const tiles = [...back, ...front].map((tile) =>
    (rules.start?.includes(tile) ?? true)
      ? el("b", {}, `${numberOn(rules, tile)}`)
      : el("b", { class: "blank" }),
  );
  const rack = el("div", { class: "outlined", translate: "no" }, ...tiles);
  const lines = Math.ceil(rules.tiles / longest);
  const across = Math.ceil(rules.tiles / lines);
  rack.style.setProperty("--across", `${across}`);
  rack.style.setProperty("--lines", `${Math.ceil(tiles.length / across)}`);
  return rack;
}
