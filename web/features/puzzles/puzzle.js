/** One puzzle on the box: from a day's five, or in practice. */

import { watchTheDay } from "../../box/day-change.js";
import { PACE } from "../../box/pace.js";
import { inView, state } from "../../box/sitting.js";
import { usualStatus } from "../../box/status.js";
import { control } from "../../box/views/buttons.js";
import { tumble } from "../../box/views/dice.js";
import { markWay } from "../../box/views/labels.js";
import { joined } from "../../game/sentences.js";
import { announce } from "../../kit/announcer.js";
import { byId, changed, el } from "../../kit/dom.js";
import { lend } from "../../kit/lend.js";
import { request } from "../../kit/requests/requests.js";
import { notes } from "../../kit/screens/address.js";
import { showNotice } from "../../kit/screens/notice.js";
import { go } from "../../kit/screens/router.js";
import { t } from "../../kit/text/strings.js";
import { nextAddress, readDay } from "./day.js";
import { gameOf, host, posedIn } from "./host.js";
import { goalOf, reasonFor, verdictOn } from "./sentences.js";
import { drawSlate } from "./slate.js";
import { drawWhy } from "./why.js";

const PRACTICE = "/puzzles/practice";

/** @param {string} [which] A day, or "practice". @param {string} [number] @returns {Promise<Seating | string>} */
export default async function findPuzzle(which = "today", number) {
  if (which === "practice") return seating(notes().practised ?? (await nextInPractice()));
  const day = await readDay(which);
  const posed = day.five[number ? Number(number) - 1 : day.marks.indexOf(null)];
  return posed ? seating(posed) : nextAddress(day);
}

/** @param {Posed} posed @returns {Seating} */
const seating = (posed) => ({ game: gameOf(posed), host, mode });

/** @returns {Promise<Posed>} */
async function nextInPractice() {
  const { puzzle, ...series } = await request("GET", "/puzzles/practice");
  return { puzzle, series };
}

const tellOfToday = () => showNotice(t("puzzles.ready"));

/** Yesterday's five give way to today's, unless the player is in the middle of them. */
function turnDay() {
  const { sitting } = state;
  if (!sitting || !inView(sitting)) return;
  const { marks } = /** @type {DaysSeries} */ (posedIn(sitting.game).series);
  const left = marks.filter((mark) => mark === null).length;
  if (left && left < marks.length) tellOfToday();
  else go("/puzzles", true);
}

/** @type {Mode} */
const mode = {
  feature: "puzzles",

  furnish(signal, game) {
    const { puzzle, series, answer } = posedIn(game);
    const [slate, why] = [el("div", { id: "puzzle", class: "slate" }), el("div", { id: "why" })];
    byId("slate").append(slate);
    lend(byId("tray"), why, signal);
    markWay("day" in series ? "daily" : null);
    if ("day" in series) watchTheDay(series.day, turnDay, tellOfToday, signal);
    if (!answer) {
      tumble(puzzle.dice, PACE.tumble);
      announce(goalOf(puzzle));
    }
    return (sitting) => {
      const posed = posedIn(sitting.game);
      if (!changed(slate, `${sitting.game.seq}`)) return;
      drawSlate(slate, posed);
      why.hidden = !posed.answer;
      if (!posed.answer) return;
      drawWhy(why, puzzle, posed.answer);
      const text = reasonFor(puzzle, posed.answer);
      // After the verdict, which the box is about to tell.
      setTimeout(() => signal.aborted || announce(text));
    };
  },

  status(sitting, scene) {
    const { puzzle, answer } = posedIn(sitting.game);
    if (answer) return verdictOn(puzzle, answer);
    const untouched = scene.turn && !sitting.picked.length && !sitting.unfit;
    return joined(untouched && t("puzzle.ask"), usualStatus(sitting, scene));
  },

  buttons({ game, settling }, { turn }) {
    const { series, answer } = posedIn(game);
    if (!answer) return turn ? {} : { main: { label: t("button.shut") } };
    const address = "day" in series ? nextAddress(series) : PRACTICE;
    const label = address.endsWith("result") ? "button.result" : "puzzle.next";
    return {
      main: control(label, !settling, () => go(address, true)),
      ...("day" in series ? {} : { left: control("button.own", !settling, () => go("/match")) }),
    };
  },

  keep({ game }) {
    const { series } = posedIn(game);
    return "day" in series ? `/puzzles/${series.day}/${series.number}` : PRACTICE;
  },
};
