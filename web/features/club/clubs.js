/** A visitor's clubs, and the making of another. */

import { card, p, way } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { field, outcomeLine, reporting } from "../../kit/forms/forms.js";
import { create } from "../../kit/requests/creation.js";
import { request } from "../../kit/requests/requests.js";
import { go } from "../../kit/screens/router.js";
import { isolated, t } from "../../kit/text/strings.js";
import { cardOfRows } from "../../widgets/card-of-rows.js";
import { textInput } from "./parts.js";

/** @returns {Promise<Sheet>} */
export default async function clubs() {
  /** @type {MyGames} */
  const { clubs: own, me } = await request("GET", "/me/games");
  const rows = own.map(({ id, name, keeper }) =>
    way(isolated(name), keeper ? t("club.keeper") : "", `/clubs/${id}`),
  );
  return {
    title: t("clubs.title"),
    content: [cardOfRows(null, rows), making(me)],
  };
}

/** @param {Profile | null} me */
function making(me) {
  const line = outcomeLine();
  const name = textInput("club-name", { placeholder: t("clubs.name.example") });
  const own = textInput("own-name", { placeholder: me?.name ?? t("clubs.own.none") });
  const make = reporting(line, async () => {
    const { id } = await create("/clubs", { name: name.value, own_name: own.value.trim() || null });
    if (line.isConnected) await go(`/clubs/${id}`);
  });
  const fields = [field(t("club.name"), name), field(t("club.own"), own)];
  for (const each of fields) each.onsubmit = make;
  const submit = el("button", { class: "button", onclick: make }, t("clubs.make"));
  return card(t("clubs.new"), p(t("clubs.about")), ...fields, submit, line);
}
