/** The way to a table's view for the room. */

import { card, link, p } from "../kit/cards/cards.js";
import { el } from "../kit/dom.js";
import { origin } from "../kit/screens/links.js";
import { t } from "../kit/text/strings.js";

/** @param {string} id @param {Child} [caution] */
export function television(id, caution = null) {
  return card(
    t("television"),
    p(t("television.about")),
    el("code", { translate: "no" }, `${origin}/games/${id}/tv`),
    caution,
    link(t("television.go"), `/games/${id}/tv`, true),
  );
}
