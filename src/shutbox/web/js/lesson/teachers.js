/** For teachers: what the learning mode does, and one link for a class. */

import { loadSettings, rulesFields, rulesFrom, rulesQuery } from "../box/house-rules.js";
import { asked, readdress, withQuery } from "../kit/address.js";
import { card, fold, link, list, numbered, p, stack } from "../kit/cards.js";
import { origin } from "../kit/dom.js";
import { outcomeLine, redraw } from "../kit/forms.js";
import { linkField } from "../kit/share.js";
import { t } from "../kit/strings.js";

/** @returns {Promise<Sheet>} */
export default async function teachers() {
  await loadSettings();
  const [chosen, house, made] = [stack(), stack(), stack()];
  /** @param {Rules} rules */
  function draw(rules) {
    const [address, line] = [withQuery("/learn", rulesQuery(rules)), outcomeLine()];
    readdress(withQuery("/teachers", rulesQuery(rules)));
    const [variant, ...settings] = rulesFields(rules, draw);
    redraw(chosen, [variant]);
    redraw(house, settings);
    redraw(made, [
      linkField(t("teachers.link"), origin + address, line),
      line,
      link(t("teachers.try"), address),
    ]);
  }
  draw(rulesFrom(asked()));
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
