/** Every game that the player has, a page at a time. */

import { card, link, p, pager } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { request } from "../../kit/requests/requests.js";
import { asked } from "../../kit/screens/address.js";
import { t } from "../../kit/text/strings.js";
import { datedRow, isBegun } from "./rows.js";
import { tableRow } from "./tables.js";

/** @returns {Promise<Sheet>} */
export default async function allGames() {
  const wanted = /^[1-9]\d{0,5}$/.exec(asked().get("page") ?? "") ?? 1;
  /** @type {Api.PageOfGames} */
  const { page, pages, games } = await request("GET", `/me/history?page=${wanted}`);
  const turner =
    pages > 1 &&
    pager(
      t("me.page", { page, pages }),
      [t("me.page.newer"), page > 1 && `/me/games?page=${page - 1}`],
      [t("me.page.older"), page < pages && `/me/games?page=${page + 1}`],
    );
  const rows = games
    .filter(({ unfinished }) => !unfinished || isBegun(unfinished))
    .map(({ unfinished, match, table }) => {
      const game = match ?? unfinished;
      return game ? datedRow(game) : table && tableRow(table);
    });
  return {
    title: t("me.all"),
    content: [
      card(null, turner, rows.length ? el("div", {}, ...rows) : p(t("me.empty"))),
      link(t("nav.me"), "/me", true),
    ],
  };
}
