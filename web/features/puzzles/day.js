/** A day's five, with this player's answers. */

import { request } from "../../kit/requests/requests.js";

/** @param {string} day @returns {Promise<Api.PuzzleProgress>} */
export const readProgress = (day) => request("GET", `/daily/${day}/puzzles/answers`);

/** @param {string} asked A date, or "today". */
export async function readDay(asked) {
  /** @type {Api.PuzzleDayView} */
  const { day, puzzles } = await request("GET", `/daily/${asked}/puzzles`);
  // By its date, since midnight may come between the two.
  const progress = await readProgress(day);
  const answers = puzzles.map(({ id }) => progress.answers.find((answer) => answer.id === id));
  const marks = answers.map((answer) => answer?.right ?? null);
  /** @type {Posed[]} */
  const five = puzzles.map((puzzle, at) => ({
    puzzle,
    answer: answers[at],
    series: { day, number: at + 1, marks },
  }));
  return { day, five, marks, progress };
}

/** The first puzzle that is unanswered, or else the result. @param {Omit<DaysSeries, "number">} series */
export function nextAddress({ day, marks }) {
  return `/puzzles/${day}/${marks.indexOf(null) + 1 || "result"}`;
}
