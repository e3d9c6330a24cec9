/** The experiments themselves. Every die is really thrown, and a tally is a list of running sums. */

import { oneTo, sum } from "../../kit/numbers.js";

/** @typedef {() => number} Random From 0 up to 1. */
/** @typedef {(tally: number[], random: Random) => number[]} Trial Adds to the tally, and gives what it saw. */

/** @param {number} count @param {Random} random */
const throwDice = (count, random) => oneTo(count).map(() => 1 + Math.floor(random() * 6));

/** Tallies each total, from the lowest. It sees the dice. @param {number} count @returns {Trial} */
export const oneThrow = (count) => (tally, random) => {
  const dice = throwDice(count, random);
  tally[sum(dice) - count]++;
  return dice;
};

/** Where a race's sums are in its tally. The last two have a place for each player. */
export const RACE = { outcomes: 0, left: 3, shut: 5, length: 7 };

/** A box for each player. It sees their penalties. @param {Api.RaceView} race @returns {Trial} */
export const oneRace = (race) => (tally, random) => {
  const left = race.players.map(({ stops }) => playBox(stops, race.columns, random));
  tally[RACE.outcomes + 1 + Math.sign(left[0] - left[1])]++;
  left.forEach((penalty, player) => {
    tally[RACE.left + player] += penalty;
    if (!penalty) tally[RACE.shut + player]++;
  });
  return left;
};

/** Follows the server's table to the end of a box, and gives the penalty.
 * @param {Api.Stop[]} stops @param {Api.RaceView["columns"]} columns @param {Random} random */
function playBox(stops, columns, random) {
  let [stop] = stops;
  while (stop.count) {
    const place = throwDice(stop.count, random).reduce((high, face) => high * 6 + face - 1, 0);
    const next = stop.next[columns[stop.count][place]];
    if (next === null) break;
    stop = stops[next];
  }
  return stop.penalty;
}

/** @typedef {{trials: number, tally: number[], last: number[]}} Results */

/** How many moments of a run are shown. */
const MOMENTS = 20;

/**
 * The results at some moments of a run, the last of them its end. They come closest together at
 * first, when the bars move most.
 * @param {Trial} trial @param {Results} before @param {number} times @param {Random} [random]
 */
export function run(trial, before, times, random = Math.random) {
  const shown = new Set(oneTo(MOMENTS).map((step) => Math.ceil(times * (step / MOMENTS) ** 3)));
  const tally = [...before.tally];
  /** @type {Results[]} */
  const moments = [];
  for (const done of oneTo(times)) {
    const last = trial(tally, random);
    if (shown.has(done)) moments.push({ trials: before.trials + done, tally: [...tally], last });
  }
  return moments;
}
