/** Gives the box a puzzle as a Game: one throw that has been made, and one move. */

import { inView, state } from "../../box/sitting.js";
import { boot } from "../../kit/boot.js";
import { identify } from "../../kit/requests/creation.js";
import { request } from "../../kit/requests/requests.js";
import { note } from "../../kit/screens/address.js";
import { chime } from "../../kit/sound.js";
import { readProgress } from "./day.js";

/** @param {Game} game */
export const posedIn = (game) => /** @type {Game & {posed: Posed}} */ (game).posed;

/** @param {Posed} posed @returns {Game & {posed: Posed}} */
export function gameOf(posed) {
  const { puzzle, answer } = posed;
  const { id, rules, open, dice, moves } = puzzle;
  const moment = { seat: 0, round: 1, open };
  /** @type {GameEvent[]} */
  const events = [{ ...moment, index: 0, type: "roll", dice }];
  /** @type {Turn} */
  let turn = { ...moment, goal: "shut", dice, moves, counts: [], hint: null };
  if (answer) {
    // After a wrong move the tiles stand again, so that the best one can be marked on them.
    const left = answer.right ? open.filter((tile) => !answer.tiles.includes(tile)) : open;
    const hint = answer.right ? null : { tiles: answer.moves[0].tiles };
    events.push({ ...moment, index: 1, type: "shut", tiles: answer.tiles, open: left });
    turn = { ...turn, open: left, dice: null, moves: [], hint };
  }
  const blank = boot.matches.medium;
  const counts = { seq: events.length - 1, event_count: events.length };
  return { ...blank, ...counts, id, level: null, rules, events, turn, posed };
}

/** @param {Posed} posed @param {Api.PuzzleAnswerView} answer @returns {Posed} */
function answered({ puzzle, series }, answer) {
  if (!("day" in series))
    return { puzzle, answer, series: { ...series, run: answer.right ? series.run + 1 : 0 } };
  const marks = series.marks.map((mark, at) => (at === series.number - 1 ? answer.right : mark));
  return { puzzle, answer, series: { ...series, marks } };
}

/** @type {Host} */
export const host = {
  start: () => Promise.reject(new Error("A puzzle is never begun.")),

  /** It may have been answered in another window. */
  async read(id, known) {
    const posed = posedIn(/** @type {Game} */ (known));
    if (posed.answer || !("day" in posed.series)) return gameOf(posed);
    const { answers } = await readProgress(posed.series.day);
    const answer = answers.find((each) => each.id === id);
    return gameOf(answer ? answered(posed, answer) : posed);
  },

  async act(game, { tiles }) {
    await identify();
    const answer = await request("POST", `/puzzles/${game.id}/answers`, { tiles });
    const posed = answered(posedIn(game), answer);
    if (state.sitting?.game.id === game.id && inView(state.sitting)) {
      if (answer.right) chime();
      // The server has gone on to the next in practice, but a reload should not.
      if (!("day" in posed.series)) note({ practised: posed });
    }
    return gameOf(posed);
  },
};
