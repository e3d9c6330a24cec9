/** A season's table, its nights, and the start of the next. */

import { card, fold, inColumns, link, p, pager, stack, way } from "../../kit/cards/cards.js";
import { el, onResume } from "../../kit/dom.js";
import { downloadLink } from "../../kit/download.js";
import { button, field, outcomeLine, reporting } from "../../kit/forms/forms.js";
import { request } from "../../kit/requests/requests.js";
import { go } from "../../kit/screens/router.js";
import { addDays, dayName, decimal } from "../../kit/text/notation.js";
import { format, language, t } from "../../kit/text/strings.js";
import { cardOfRows } from "../../widgets/card-of-rows.js";
import { cell, isKeeper, namesOf, ranking, tonight } from "./parts.js";
import { lookForNews } from "./refreshing.js";

/** @typedef {import("./parts.js").Club} Club */

const COLUMNS = /** @type {const} */ (["nights", "wins", "mean", "shut", "points"]);

/** @param {Club} club @param {string} [asked] @returns {Promise<import("./club.js").Part>} */
export async function season(club, asked) {
  const path = `/clubs/${club.id}`;
  const own = asked ? `${path}/seasons/${asked}` : `${path}/season`;
  /** @type {Api.Season} */
  const shown = await request("GET", own);
  const { number, seasons, standings } = shown;
  const csv = `/api${path}/nights.csv?language=${language}`;
  return {
    whileShown: (signal) => onResume(lookForNews({ [path]: club, [own]: shown }, signal), signal),
    content: [
      inColumns(
        [
          pager(
            t("season.number", { number }),
            [t("season.earlier"), number > 1 && `${path}/seasons/${number - 1}`],
            [t("season.later"), number < seasons && `${path}/seasons/${number + 1}`],
          ),
          standings.length ? table(club, shown) : card(null, p(t("season.empty"))),
        ],
        [
          nights(club, shown),
          card(
            null,
            p(t("season.rule")),
            stack(
              link(t("television"), `${path}/to-tv`, true),
              downloadLink(t("season.csv"), csv, "nights.csv"),
            ),
            isKeeper(club) && changing(club, shown),
          ),
        ],
      ),
    ],
  };
}

/** @param {Club} club @param {Api.Season} shown */
function table(club, { standings, starts, next_starts }) {
  const [from, to] = [starts, next_starts && addDays(next_starts, -1)].map(
    (day) => day && dayName(day),
  );
  const span = from ? (to ? "between" : "since") : to ? "until" : "all";
  const caption = t(`season.${span}`, { from: from ?? "", to: to ?? "" });
  const headings = COLUMNS.map((name) => t(`club.column.${name}`));
  const node = ranking(club, caption, standings, headings, (row) =>
    COLUMNS.map((name) => cell(name === "mean" ? decimal(row.mean) : row[name])),
  );
  node.classList.add("season");
  node.append(p(t("club.better")));
  return node;
}

/** @param {Club} club @param {Api.Season} shown */
function nights(club, shown) {
  const rows = shown.nights.map(({ date, winners }) => {
    const names = namesOf(
      club,
      shown.standings.filter(({ member }) => winners.includes(member)),
    );
    return way(format(names), dayName(date), `/clubs/${club.id}/nights/${date}`);
  });
  return cardOfRows(t("season.nights"), rows);
}

/** @param {Club} club @param {Api.Season} shown */
function changing(club, { starts, number }) {
  const [path, line] = [`/clubs/${club.id}/seasons`, outcomeLine()];
  const limits = { value: tonight(club), max: addDays(club.today, 1), required: true };
  const day = el("input", { id: "season-starts", type: "date", ...limits });
  const form = field(
    t("season.starts"),
    day,
    el("button", { class: "button quiet" }, t("season.start")),
  );
  form.onsubmit = reporting(line, async () => {
    const made = await request("POST", path, { starts: day.value });
    if (line.isConnected) await go(`${path}/${made.number}`, true);
  });
  const undo = reporting(line, async () => {
    await request("DELETE", `${path}?starts=${starts}`);
    if (line.isConnected) await go(`${path}/${number - 1}`, true);
  });
  return fold(
    t("season.new"),
    stack(form, Boolean(starts) && button(t("season.undo"), undo, true), line),
  );
}
