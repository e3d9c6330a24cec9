/** Asking the server about a position, a table or a finished game. */

import { withQuery } from "../kit/address.js";
import { downloadLink } from "../kit/download.js";
import { request } from "../kit/requests.js";
import { t } from "../kit/strings.js";
import { isBack, numberOn } from "./tiles.js";

/** @param {object} question @returns {Promise<Advice>} */
export const ask = (question) =>
  request("GET", withQuery("/advice", { question: JSON.stringify(question) }));

/** What is wrong with a table, or how it would begin. @param {object} settings */
export const tryTable = (settings) =>
  request("GET", withQuery("/tables/trial", { table: JSON.stringify(settings) }));

/** A tile, where it matters which row it is in. @param {Rules} rules @param {number} tile */
export const tileName = (rules, tile) =>
  isBack(rules, tile) ? t("say.back", { tile: numberOn(rules, tile) }) : `${tile}`;

/** Tiles to shut, or a number of dice. @param {Rules} rules @param {number[] | number} choice */
export const choiceName = (rules, choice) =>
  typeof choice === "number"
    ? t("choice.dice", { count: choice })
    : choice.map((tile) => tileName(rules, tile)).join(" + ");

/** @param {string} id */
export const recordLink = (id) =>
  downloadLink(t("record.download"), `/api/games/${id}/record`, `shutbox-${id}.json`);
