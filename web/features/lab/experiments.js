/** How each experiment's results are shown, beside the exact odds. */

import { row, slate } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { decimal, percent } from "../../kit/text/notation.js";
import { format, t } from "../../kit/text/strings.js";
import { faces } from "../../widgets/pictures/sketch.js";
import { oneRace, oneThrow, RACE } from "./trials.js";

/** @typedef {import("./trials.js").Results} Results */
/**
 * @typedef {object} Experiment
 * @property {"dice" | "race"} kind
 * @property {import("./trials.js").Trial} trial
 * @property {number} sums The length of its tally.
 * @property {(last: number[]) => Child} latest
 * @property {(results: Results) => Child[]} slates
 */

const NOTHING_YET = "–";

/** @param {Rules} rules @param {Api.LabView["totals"]} totals @returns {Experiment} */
export const throwing = (rules, totals) => ({
  kind: "dice",
  trial: oneThrow(rules.dice),
  sums: totals.length,
  latest: faces,
  slates: (results) => [
    bars(
      t("lab.total"),
      totals.map(([total, chance]) => [format(total), chance]),
      results,
    ),
  ],
});

/** @param {Api.RaceView} race @param {string[]} names @returns {Experiment} */
export function racing(race, names) {
  const { win, draw, loss } = race.odds;
  /** @param {Results} results */
  function slates(results) {
    const { trials, tally } = results;
    /** @param {Key} title @param {number} place @param {"expected_penalty" | "shut_chance"} exact @param {(value: number) => string} write */
    function measured(title, place, exact, write) {
      const rows = race.players.map((player, index) => {
        const found = trials ? write(tally[place + index] / trials) : NOTHING_YET;
        return row(names[index], found, write(player[exact]));
      });
      return slate(null, [t(title), t("lab.so-far"), t("lab.exact")], rows);
    }
    return [
      bars(
        t("lab.less"),
        [
          ["A", win],
          [t("lab.level"), draw],
          ["B", loss],
        ],
        results,
      ),
      measured("lab.left", RACE.left, "expected_penalty", (value) => decimal(value, 2)),
      measured("lab.shut", RACE.shut, "shut_chance", (value) => percent(value, 2)),
    ];
  }
  return { kind: "race", trial: oneRace(race), sums: RACE.length, latest: () => null, slates };
}

/** The outcomes are those with which the tally begins.
 * @param {string} heading @param {[string, number][]} outcomes @param {Results} results */
function bars(heading, outcomes, { trials, tally }) {
  const shares = outcomes.map((_, index) => (trials ? tally[index] / trials : 0));
  // There is room to overshoot, so that the marks seldom have to move.
  const full = Math.min(1, Math.max(...shares, ...outcomes.map(([, chance]) => chance * 1.4)));
  const rows = outcomes.map(([name, chance], index) => {
    const [bar, mark] = [el("span", { class: "bar" }), el("i")];
    bar.style.width = `${(shares[index] / full) * 100}%`;
    mark.style.left = `${(chance / full) * 100}%`;
    const share = trials ? percent(shares[index], 1) : NOTHING_YET;
    const track = el("span", { class: "track" }, bar, mark);
    return row(name, track, format(tally[index]), share, percent(chance, 1));
  });
  const key = el("span", { class: "key" }, t("lab.mark"));
  const node = slate(null, [heading, key, t("lab.times"), t("lab.so-far"), t("lab.exact")], rows);
  node.classList.add("settling");
  return node;
}
