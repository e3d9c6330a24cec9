/** Asking the server about a position, a table or a finished game. */

import { withQuery } from "../kit/address.js";
import { el } from "../kit/dom.js";
import { request } from "../kit/requests.js";
import { t } from "../kit/strings.js";

/** @param {object} question @returns {Promise<Advice>} */
export const ask = (question) =>
  request("GET", withQuery("/advice", { question: JSON.stringify(question) }));

/** What is wrong with a table, or how it would begin. @param {object} settings */
export const tryTable = (settings) =>
  request("GET", withQuery("/tables/trial", { table: JSON.stringify(settings) }));

/** Tiles to shut, or a number of dice. @param {number[] | number} choice */
export const choiceName = (choice) =>
  typeof choice === "number" ? t("choice.dice", { count: choice }) : choice.join(" + ");

/** @param {string} id */
export const recordLink = (id) =>
  el(
    "a",
    { class: "button quiet", href: `/api/games/${id}/record`, download: "" },
    t("record.download"),
  );
