/** The HTML that puts a lesson, or the match, into a page of one's own. */

import { card, fold, p, stack } from "../../kit/cards/cards.js";
import { outcomeLine } from "../../kit/forms/forms.js";
import { embeddedAddress } from "../../kit/screens/embedding.js";
import { linkField } from "../../kit/share.js";
import { t } from "../../kit/text/strings.js";

/** @param {string} address */
const snippet = (address) =>
  `<iframe src="${embeddedAddress(address).replaceAll("&", "&amp;")}" title="${t("title")}" width="400" height="660" style="border:0;max-width:100%"></iframe>`;

/** @param {string} lesson Its address. */
export function embedding(lesson) {
  const line = outcomeLine();
  const fields = [
    linkField(t("teachers.embed.lesson"), snippet(lesson), line, "embed-lesson"),
    linkField(t("teachers.embed.match"), snippet("/"), line, "embed-match"),
  ];
  return card(
    null,
    fold(t("teachers.embed"), stack(p(t("teachers.embed.about")), ...fields, line)),
  );
}
