/** For teachers: what the learning mode does, and one link for a class. */

import { loadSettings } from "../box/house-rules.js";
import { mistakesIn, rulesFrom, rulesQuery } from "../box/rules-address.js";
import { rulesForm } from "../box/rules-form.js";
import { asked, readdress, withQuery } from "../kit/address.js";
import { card, fold, link, list, numbered, p, stack } from "../kit/cards.js";
import { origin } from "../kit/dom.js";
import { outcomeLine, redraw } from "../kit/forms.js";
import { linkField } from "../kit/share.js";
import { t } from "../kit/strings.js";

/** @returns {Promise<Sheet>} */
export default async function teachers() {
  await loadSettings();
  const [query, made] = [asked(), stack()];
  /** @param {Rules} rules */
  function draw(rules) {
    const [address, line] = [withQuery("/learn", rulesQuery(rules)), outcomeLine()];
    readdress(withQuery("/teachers", rulesQuery(rules)));
    redraw(made, [
      linkField(t("teachers.link"), origin + address, line),
      line,
      link(t("teachers.try"), address),
    ]);
  }
  const { variant, settings } = rulesForm(rulesFrom(query), draw);
  draw(rulesFrom(query));
  return {
    title: t("teachers.title"),
    content: [
      ...mistakesIn(query),
      card(t("teachers.mode"), list("ul", numbered("teachers.mode"))),
      card(
        t("teachers.class"),
        p(t("teachers.class.about")),
        variant,
        fold(t("house.variant.custom"), settings),
        made,
      ),
      card(t("teachers.ideas"), list("ul", numbered("teachers.ideas"))),
    ],
  };
}
