import { el } from "../kit/dom.js";
import { dayName, localTime } from "../kit/notation.js";
import { t } from "../kit/strings.js";

/** What keeps a streak alive, and by when, leading to that Daily. @param {MyGames} mine */
export function streakDeadline({ streak_due: due }) {
  if (!due) return null;
  const text = t(due.begun ? "streak.finish" : "streak.begin", {
    day: dayName(due.day, { day: "numeric", month: "long" }),
    time: localTime(due.by, { weekday: "long", hour: "numeric", minute: "2-digit" }),
  });
  return el("p", { class: "centred" }, el("a", { href: `/daily/${due.day}/play` }, text));
}
