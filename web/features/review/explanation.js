/** Why the best choice beats the one made: what each leaves, the throws that fit it, and the odds. */

import { choiceName } from "../../game/choice-names.js";
import { reason, unbroken } from "../../game/reason.js";
import { buttons, link, list } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { withQuery } from "../../kit/screens/address.js";
import { t } from "../../kit/text/strings.js";
import { sketch } from "../../widgets/pictures/sketch.js";
import { throwGrid } from "../../widgets/pictures/throw-grid.js";

/** @param {Game} game @param {Decision} decision @param {Advice} advice @param {Api.WeighedChoice} best */
export function explanation({ rules }, { open, dice, chosen }, advice, best) {
  const made = advice.reasons.find(({ choice }) => `${choice}` === `${chosen}`) ?? best;

  /** @param {"best" | "made"} which @param {Api.WeighedChoice} weighed */
  function nextThrow(which, { choice, figures }) {
    const after = advice.after.find(({ tiles }) => `${tiles}` === `${choice}`);
    const fits = (dice ? after?.fits : advice.fits)?.filter(({ count }) => count === figures.count);
    const heading = [el("small", {}, t(`review.side.${which}`)), " ", choiceName(rules, choice)];
    return el("div", {}, el("h3", {}, ...heading), fits ? throwGrid(rules, fits) : null);
  }

  const settings = Object.entries({ ...rules, open, roll: dice }).filter(
    ([, value]) => value !== null,
  );
  const query = Object.fromEntries(settings.map(([name, value]) => [name, `${value}`]));
  const picked = dice ? [best.choice].flat() : [];
  return [
    sketch({ tiles: rules.tiles, rows: rules.rows, open, picked, dice: dice ?? undefined }),
    list("ul", reason(rules, "lowest", best, made).map(unbroken)),
    el("div", { class: "compared" }, nextThrow("best", best), nextThrow("made", made)),
    buttons(link(t("review.adviser"), withQuery("/adviser", query), true)),
  ];
}
