/** What a lobby tells of its table: how it plays, and how to reach it. */

import { namesOf } from "../../game/rules/variants.js";
import { card } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { button, outcomeLine } from "../../kit/forms/forms.js";
import { origin } from "../../kit/screens/links.js";
import { linkField, reachWarning, share } from "../../kit/share.js";
import { named, t } from "../../kit/text/strings.js";

/** What to know before sitting down, in a line. @param {Game} game */
export function summary({ format, rules, rounds, limit, miss, real_dice, no_hurry }) {
  return [
    named("format", format),
    ...namesOf(rules),
    rounds && t("table.rounds", { count: rounds }),
    limit !== null && t("house.is", { setting: named("format", `${format}.limit`), value: limit }),
    miss && t("house.is", { setting: t("house.miss"), value: t(`house.miss.${miss}`) }),
    real_dice && t("lobby.real"),
    no_hurry && t("lobby.no-hurry"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {string} id */
export function invitation(id) {
  const [url, line] = [`${origin}/games/${id}`, outcomeLine()];
  return card(
    t("lobby.invite"),
    reachWarning(),
    el("img", { class: "qr", src: `/api/games/${id}/qr`, alt: t("table.qr") }),
    linkField(t("lobby.link"), url, line),
    button(t("lobby.share"), () => share(`${t("lobby.text")} ${url}`, line)),
    line,
  );
}
