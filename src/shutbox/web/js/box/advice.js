/** Asking about a position, a table or a finished game. */

import { withQuery } from "../kit/address.js";
import { downloadLink } from "../kit/download.js";
import { connection, ifInReach, request } from "../kit/requests.js";
import { t } from "../kit/strings.js";
import { engine } from "./device-engine.js";
import { device, isOnDevice } from "./host.js";
import { isBack, numberOn } from "./tiles.js";

/** Both give the same answer, so the device gives it whenever the server has been missed.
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

/** What is wrong with a table, or how it would begin. @param {object} settings */
export const tryTable = (settings) =>
  ofEither(withQuery("/tables/trial", { table: JSON.stringify(settings) }), "trial", settings);

/** A tile, where it matters which row it is in. @param {Rules} rules @param {number} tile */
export const tileName = (rules, tile) =>
  isBack(rules, tile) ? t("say.back", { tile: numberOn(rules, tile) }) : `${tile}`;

/** Tiles to shut, or a number of dice. @param {Rules} rules @param {number[] | number} choice */
export const choiceName = (rules, choice) =>
  typeof choice === "number"
    ? t("choice.dice", { count: choice })
    : choice.map((tile) => tileName(rules, tile)).join(" + ");

/** @param {string} id */
export async function recordLink(id) {
  const own = isOnDevice(id) && JSON.stringify(await (await device()).recordOf(id));
  const source = own ? new Blob([own], { type: "application/json" }) : `/api/games/${id}/record`;
  return downloadLink(t("record.download"), source, `shutbox-${id}.json`);
}
