/** The club's table of the Daily: today, the week, and the weeks before. */

import { buttons, card, inColumns, link, p, pager, way } from "../../kit/cards/cards.js";
import { el, onResume } from "../../kit/dom.js";
import { button, outcomeLine } from "../../kit/forms/forms.js";
import { oneTo } from "../../kit/numbers.js";
import { request } from "../../kit/requests/requests.js";
import { origin } from "../../kit/screens/links.js";
import { share } from "../../kit/share.js";
import { addDays, dayName } from "../../kit/text/notation.js";
import { format, isolated, t } from "../../kit/text/strings.js";
import { cardOfRows } from "../../widgets/card-of-rows.js";
import { invitation } from "./invitation.js";
import { cell, meIn, namesOf, nameTag, ranking } from "./parts.js";
import { lookForNews } from "./refreshing.js";

/** @typedef {import("./parts.js").Club} Club */

/** @param {Club} club @param {string} [asked] @returns {Promise<import("./club.js").Part>} */
export async function week(club, asked = club.today) {
  const path = `/clubs/${club.id}/weeks`;
  /** @type {[Api.Week, Api.PastWeek[]]} */
  const [shown, past] = await Promise.all([
    request("GET", `${path}/${asked}`),
    request("GET", path),
  ]);
  const days = oneTo(7).map((number) => addDays(shown.monday, number - 1));
  const [today, line] = [days.indexOf(club.today), outcomeLine()];
  const alone = club.members.length === 1 && Boolean(meIn(club));
  const played = shown.standings.some((row) => row.rank);
  const answers = { [`/clubs/${club.id}`]: club, [`${path}/${shown.monday}`]: shown };

  return {
    // Others play while the phone is in a pocket, and the day turns.
    whileShown: (signal) => onResume(lookForNews(answers, signal), signal),
    content: [
      inColumns(
        [
          alone && invitation(club),
          today >= 0 && todays(club, shown, today),
          pager(
            today >= 0 ? t("week.this") : weekName(shown.monday),
            [t("week.earlier"), !shown.first && `${path}/${addDays(shown.monday, -7)}`],
            [t("week.later"), today < 0 && `${path}/${addDays(shown.monday, 7)}`],
          ),
          table(club, shown, days, today),
        ],
        [
          card(
            null,
            p(t("week.rule")),
            played &&
              buttons(button(t("week.share"), () => share(asText(club, shown), line), true)),
            line,
          ),
          winners(club, past),
        ],
      ),
    ],
  };
}

/** @param {string} monday */
const weekName = (monday) => t("week.of", { day: dayName(monday) });

/** @param {Club} club @param {Api.Week} shown @param {number} today */
function todays(club, { standings }, today) {
  const done = standings.filter(({ days }) => days[today] !== null);
  done.sort((a, b) => Number(b.days[today]) - Number(a.days[today]));
  const scores = done.map((row) =>
    el("li", {}, nameTag(club, row), " ", el("b", {}, format(row.days[today] ?? 0))),
  );
  const me = meIn(club);
  return card(
    t("week.today"),
    done.length ? el("ul", { class: "todays" }, ...scores) : p(t("week.today.none")),
    Boolean(me) && !done.some(({ member }) => member === me?.id) && link(t("week.play"), "/daily"),
  );
}

/** @param {Club} club @param {Api.Week} shown @param {string[]} days @param {number} today */
function table(club, { standings, closed }, days, today) {
  const headings = days.map((day, index) =>
    el("span", { class: index === today && "today" }, dayName(day, { weekday: "short" })),
  );
  const first = standings.filter((row) => row.rank === 1);
  const caption =
    closed && first.length ? t("week.won", { names: namesOf(club, first) }) : t("week.caption");
  // A name that nobody has claimed can have no Daily, and a pub has dozens of them.
  const unclaimed = new Set(club.members.flatMap(({ id, claimed }) => (claimed ? [] : id)));
  const listed = standings.filter((row) => row.rank || !unclaimed.has(row.member));
  const node = ranking(club, caption, listed, [...headings, t("club.column.points")], (row) => [
    ...row.days.map((points, day) => {
      if (points === null) return cell(day > today && today >= 0 ? "" : null);
      if (row.counted.includes(day)) return cell(points);
      const why = el("span", { class: "unseen" }, ` ${t("week.dropped")}`);
      return el("td", {}, el("s", {}, format(points)), why);
    }),
    cell(row.rank && row.points),
  ]);
  node.classList.add("week");
  const ranked = standings.filter((row) => row.rank);
  const settled = ranked.filter((row) =>
    ranked.some((other) => other.points === row.points && other.rank !== row.rank),
  );
  const counts = settled.map((row) => `${namesOf(club, [row])} ${format(row.puzzles)}`);
  if (counts.length) node.append(p(t("week.settled", { counts })));
  return node;
}

/** @param {Club} club @param {Api.PastWeek[]} past */
function winners(club, past) {
  const rows = past.map(({ monday, winners }) =>
    way(
      format(namesOf(club, winners)) || t("week.nobody"),
      dayName(monday),
      `/clubs/${club.id}/weeks/${monday}`,
    ),
  );
  return cardOfRows(t("week.winners"), rows);
}

/** For the club's own chat, so it has the club's link. @param {Club} club @param {Api.Week} shown */
function asText(club, { monday, standings }) {
  const lines = standings.flatMap((row) => {
    const own = { name: namesOf(club, [row]), points: row.points, count: row.counted.length };
    return row.rank ? t("week.line", { rank: row.rank, ...own }) : [];
  });
  const heading = `${isolated(club.name)} · ${weekName(monday)}`;
  return [heading, ...lines, `${origin}/clubs/${club.id}`].join("\n");
}
