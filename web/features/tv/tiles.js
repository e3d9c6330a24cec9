/** A box's tiles, as a picture that fills whatever room it is given. */

import { inSight, numberOn, numbersOn, opposite } from "../../game/tiles.js";
import { el } from "../../kit/dom.js";
import { oneTo } from "../../kit/numbers.js";
import { t } from "../../kit/text/strings.js";

const MOST_ACROSS = 12;

/** @param {Rules} rules @param {number[]} open @param {number[]} [turned] By the latest move. */
export function tilesPicture(rules, open, turned = []) {
  const { tiles, rows = 1 } = rules;
  const front = oneTo(tiles);
  const back = rows > 1 ? front.map((before) => opposite(rules, before)) : [];
  const seen = inSight(rules, open);
  const leaves = [...back, ...front].map((id) => {
    const leaf = el("b", {}, `${numberOn(rules, id)}`);
    leaf.classList.toggle("down", !open.includes(id));
    leaf.classList.toggle("turned", turned.includes(id));
    leaf.classList.toggle("behind", open.includes(id) && !seen.includes(id));
    return leaf;
  });
  const numbers = numbersOn(rules, open);
  const label = open.length ? t("say.open", { tiles: numbers }) : t("lid");
  const attributes = { class: "tv-tiles", role: "img", "aria-label": label, translate: "no" };
  const picture = el("div", attributes, ...leaves);
  const lines = rows * Math.ceil(tiles / MOST_ACROSS);
  picture.style.setProperty("--lines", `${lines}`);
  picture.style.setProperty("--across", `${Math.ceil(leaves.length / lines)}`);
  return picture;
}
