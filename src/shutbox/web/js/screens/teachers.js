/** For teachers: what the learning mode does, and one link for a class. */

import { request } from "../api.js";
import { el, origin } from "../dom.js";
import { card, fold, link, list, numbered, p } from "../parts/cards.js";
import { outcomeLine, redraw } from "../parts/forms.js";
import { rulesFields, rulesFrom, rulesQuery } from "../parts/house-rules.js";
import { linkField } from "../parts/share.js";
import { loadStrings, t } from "../strings.js";

/** @returns {Promise<Sheet>} */
export default async function teachers() {
  const [variants] = await Promise.all([request("GET", "/variants"), loadStrings("house-rules")]);
  const [chosen, house, made] = [0, 1, 2].map(() => el("div", { class: "stack" }));
  /** @param {Rules} rules */
  function draw(rules) {
    const search = `${new URLSearchParams(rulesQuery(rules, variants))}`;
    const [address, line] = [search ? `/learn?${search}` : "/learn", outcomeLine()];
    history.replaceState(null, "", address.replace("learn", "teachers"));
    const [variant, ...settings] = rulesFields(rules, variants, draw);
    redraw(chosen, [variant]);
    redraw(house, settings);
    redraw(made, [
      linkField(t("teachers.link"), origin + address, line),
      line,
      link(t("teachers.try"), address),
    ]);
  }
  draw(rulesFrom(new URLSearchParams(location.search), variants));
  return {
    title: t("teachers.title"),
    content: [
      card(t("teachers.mode"), list("ul", numbered("teachers.mode"))),
      card(
        t("teachers.class"),
        p(t("teachers.class.about")),
        chosen,
        fold(t("house.variant.custom"), house),
        made,
      ),
      card(t("teachers.ideas"), list("ul", numbered("teachers.ideas"))),
    ],
  };
}
