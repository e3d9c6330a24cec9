/** A table as it is being set. It lives in the address, but for its names, which stay on this device. */

import { offered } from "../box/house-rules.js";
import { rulesFrom, rulesQuery, wordIn } from "../box/rules-address.js";
import { withQuery } from "../kit/address.js";
import { placesFrom, placesText, seatsOf, USUAL_SEATS } from "./seats.js";

/**
 * @typedef {object} Plan
 * @property {string} format
 * @property {string} own The format's own setting as it was typed, or empty for its default.
 * @property {Rules} rules
 * @property {boolean} real
 * @property {import("./seats.js").Place[]} places
 */

/** @param {URLSearchParams} query @returns {Plan} */
export function planFrom(query) {
  const names = Object.keys(offered.formats);
  const format = names.find((name) => name === wordIn(query.get("format"))) ?? names[0];
  const setting = offered.formats[format];
  const typed = (setting && query.get(setting)) || "";
  const miss = offered.choices.miss.find((name) => name === wordIn(typed)) ?? "";
  return {
    format,
    own: setting === "miss" ? miss : typed,
    rules: rulesFrom(query),
    real: query.has("real_dice") && !["0", "false"].includes(wordIn(query.get("real_dice"))),
    places: placesFrom(query.get("seats") ?? USUAL_SEATS),
  };
}

/** Anything but a whole number goes to the server as text. @param {Plan} plan */
function ownSetting({ format, own }) {
  const typed = own.trim().replace(/[\s.,](?=\d{3})/g, "");
  return typed ? { [offered.formats[format]]: /^\d+$/.test(typed) ? Number(typed) : typed } : {};
}

/** @param {Plan} plan */
export const addressOf = (plan) =>
  withQuery("/table", {
    format: plan.format,
    ...ownSetting(plan),
    seats: placesText(plan.places),
    ...rulesQuery(plan.rules),
    ...(plan.real && { real_dice: "1" }),
  });

/** What starts the game. @param {Plan} plan */
export const bodyOf = (plan) => ({
  format: plan.format,
  ...ownSetting(plan),
  rules: plan.rules,
  seats: seatsOf(plan.places),
  real_dice: plan.real,
});
