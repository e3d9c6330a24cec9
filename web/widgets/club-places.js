/** Where a visitor stands this week in each of their clubs. */

import { card, way } from "../kit/cards/cards.js";
import { el } from "../kit/dom.js";
import { ifGone, request } from "../kit/requests/requests.js";
import { isolated, t } from "../kit/text/strings.js";

/** @param {Api.OwnClub[]} clubs @param {string} day Any day of the week. */
export async function clubPlaces(clubs, day) {
  const rows = await Promise.all(
    clubs.map(async ({ id, name, member }) => {
      const path = `/clubs/${id}/weeks/${day}`;
      /** @type {Api.Week | null} */
      const week = await request("GET", path).catch(ifGone);
      const own = week?.standings.find((row) => row.member === member);
      if (!week || !own) return [];
      const players = week.standings.filter((row) => row.rank).length;
      const place = own.rank ? t("places.rank", { rank: own.rank, players }) : t("places.none");
      return way(isolated(name), place, path);
    }),
  );
  return rows.flat().length > 0 && card(t("places.title"), el("div", {}, ...rows.flat()));
}
