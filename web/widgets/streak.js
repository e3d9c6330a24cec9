/** What keeps a streak alive, and by when. */

import { el } from "../kit/dom.js";
import { dayName, localTime } from "../kit/text/notation.js";
import { t } from "../kit/text/strings.js";

const MINUTE = 60_000;

/** @param {MyGames} mine */
export const streakDeadline = ({ streak_due: due }) =>
  due && deadline(due.begun ? "streak.finish" : "streak.begin", due, `/daily/${due.day}/play`);

/** @param {Api.PuzzleProgress} progress */
export const puzzlesDeadline = ({ streak_due: due }) =>
  due && deadline("streak.puzzles", due, `/puzzles/${due.day}`);

/** @param {Key} key @param {{day: string, by: string}} due @param {string} href */
function deadline(key, { day, by }, href) {
  // Midnight is told as the minute before, since "Friday 12:00 AM" reads like the end of Friday.
  const end = new Date(by);
  const last = end.getHours() || end.getMinutes() ? end : new Date(end.getTime() - MINUTE);
  const text = t(key, {
    day: dayName(day, { day: "numeric", month: "long" }),
    time: localTime(last.toISOString(), { weekday: "long", hour: "numeric", minute: "2-digit" }),
  });
  return el("p", { class: "centred" }, el("a", { href }, text));
}
