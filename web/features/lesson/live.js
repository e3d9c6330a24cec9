/** A lesson in a live class: it is played on the device, and the teacher is told of each fact. */

import { device, host } from "../../hosts/host.js";
import { closeReports, membership, report } from "../../hosts/live-class.js";
import { sumInHand } from "./coach.js";
import { linkOf } from "./desk.js";

/** The class that a lesson's link names, if any. @param {string} search */
export const classIn = (search) => new URLSearchParams(search).get("class");

/** @type {Host} */
export const classHost = {
  ...host,
  start: async (settings) => (await device()).startForClass(settings),
};

/** The tablet's animal, if this box is one that the teacher hears of. @param {{id: string}} game */
export function animalFor({ id }) {
  const { code, animal } = membership.get();
  return classIn(linkOf(id) ?? "") === code ? animal : undefined;
}

/** @param {Game} game @param {number} index */
const keyOf = ({ id }, index) => `${id}-${index}`;

/** A throw that took no help counts only if its sum was answered, as for a star.
 * @param {Game} game @param {import("./answers.js").Question} question @param {Attempt} attempt @param {boolean} done */
export function tellTeacher(game, { task, index }, attempt, done) {
  const { help, answered } = attempt;
  if (!animalFor(game) || !(help || answered)) return;
  const sum = answered ?? sumInHand(task, attempt) ?? task.sums[0];
  const operation = sum?.operation ?? game.rules.operations?.[0] ?? "add";
  report(keyOf(game, index), { dice: task.dice, operation, help, done });
}

/** @param {Game} game @param {{index: number} | null} question The one on the table, if any. */
export const closeEarlierThrows = (game, question) =>
  closeReports(question ? keyOf(game, question.index) : undefined);
