/** The archive: a month of Dailies at a time. */

import { pager } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { oneTo } from "../../kit/numbers.js";
import { addDays, dayName } from "../../kit/text/notation.js";
import { t } from "../../kit/text/strings.js";

/** @param {MyGames} mine @param {string} month As YYYY-MM. */
export function calendar({ days, first_day, today }, month) {
  const first = `${month}-01`;
  const blanks = (new Date(first).getUTCDay() + 6) % 7;
  const dates = oneTo(31).map((number) => addDays(first, number - 1));
  const cells = dates
    .filter((day) => day.startsWith(month))
    .map((day, index) => {
      if (day < first_day || day > today)
        return el("span", { "aria-hidden": true }, `${index + 1}`);
      const points = days[day];
      const state = { class: points ? "played" : null, "aria-current": day === today && "date" };
      const name = el("span", { class: "unseen" }, ` ${dayName(day, { month: "long" })} `);
      const score = points ? el("small", {}, `${points}`) : null;
      return el("a", { href: `/daily/${day}`, ...state }, `${index + 1}`, name, score);
    });
  const weekdays = oneTo(7).map((number) =>
    el(
      "small",
      { "aria-hidden": true },
      dayName(addDays(first, number - 1 - blanks), { weekday: "short" }),
    ),
  );
  const [before, after] = [-1, 31].map((step) => addDays(first, step).slice(0, 7));
  return [
    pager(
      dayName(first, { month: "long", year: "numeric" }),
      [t("me.month.before"), first > first_day && `/me?month=${before}`],
      [t("me.month.after"), after <= today && `/me?month=${after}`],
    ),
    el("div", { class: "calendar" }, ...weekdays, ...oneTo(blanks).map(() => el("span")), ...cells),
  ];
}
