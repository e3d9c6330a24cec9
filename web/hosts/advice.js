/** Asking about a position, or a table's settings. */

import { connection, ifInReach, request } from "../kit/requests/requests.js";
import { withQuery } from "../kit/screens/address.js";
import { engine } from "./device/engine.js";

/** Both hosts give the same answer, so the device is asked whenever the server is out of reach.
 * @param {string} path @param {"advice" | "trial"} name @param {any} asked */
async function ofEither(path, name, asked) {
  const answer = !connection.lost && (await ifInReach("GET", path));
  return answer || engine(name, asked).catch(() => request("GET", path));
}

/** @param {object} question */
const advicePath = (question) => withQuery("/advice", { question: JSON.stringify(question) });

/** @param {object} question @returns {Promise<Advice>} */
export const ask = (question) => ofEither(advicePath(question), "advice", question);

/** With the figures behind each choice, which only the server gives. @param {object} question @returns {Promise<Advice>} */
export const askWhy = (question) => request("GET", advicePath({ ...question, explain: true }));

/** A match's parts before its first throw on these rules. Only a host knows how many dice they allow.
 * @param {Rules} rules */
export async function freshBox(rules) {
  /** @type {Api.TrialView} */
  const { game } = await tryTable({ format: "rounds", rules, seats: [{ name: "You" }] });
  return { rules, turn: game?.turn ?? null };
}

/** What is wrong with a table, or how it would begin. @param {object} settings */
export const tryTable = (settings) =>
  ofEither(withQuery("/tables/trial", { table: JSON.stringify(settings) }), "trial", settings);
