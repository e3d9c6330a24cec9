/** Asking the server about a position. */

import { request } from "../api.js";
import { language, t } from "../strings.js";

/** @param {object} question @returns {Promise<Advice>} */
export const ask = (question) =>
  request("GET", `/advice?${new URLSearchParams({ question: JSON.stringify(question) })}`);

/** @param {number} value @param {number} [places] */
export function decimal(value, places = 1) {
  const digits = Math.abs(value) >= 1000 ? 0 : places;
  const style = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString(language, { ...style, signDisplay: "negative" });
}

/** @param {number} share @param {number} [places] */
export const percent = (share, places = 0) =>
  share.toLocaleString(language, { style: "percent", maximumFractionDigits: places });

/** Tiles to shut, or a number of dice. @param {number[] | number} choice */
export const choiceName = (choice) =>
  typeof choice === "number" ? t("choice.dice", { count: choice }) : choice.join(" + ");
