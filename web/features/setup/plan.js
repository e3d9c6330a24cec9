/** A table as it is being set. It lives in the address, but for its names, which stay on this device. */

import { rulesFrom, rulesQuery, wordIn } from "../../game/rules/address.js";
import { offered } from "../../game/rules/settings.js";
import { withQuery } from "../../kit/screens/address.js";
import { hasSeatByLink, placesFrom, placesText, seatsOf, USUAL_SEATS } from "./seats.js";

/**
 * @typedef {object} Plan
 * @property {string} format
 * @property {Record<string, string>} own The format's own settings as they were typed. An empty one is at its default.
 * @property {Rules} rules
 * @property {boolean} real
 * @property {boolean} noHurry It matters only with a seat by link.
 * @property {import("./seats.js").Place[]} places
 */

/** @param {Plan} plan */
export const isOnline = ({ places }) => hasSeatByLink(places);

/** @param {Plan} plan */
const isOverDays = (plan) => plan.noHurry && isOnline(plan);

/** @param {URLSearchParams} query @param {string} name */
const isOn = (query, name) => query.has(name) && !["0", "false"].includes(wordIn(query.get(name)));

/** @param {URLSearchParams} query @returns {Plan} */
export function planFrom(query) {
  const names = Object.keys(offered.formats);
  const format = names.find((name) => name === wordIn(query.get("format"))) ?? names[0];
  const own = offered.formats[format].map(({ name, choices }) => {
    const typed = query.get(name) ?? "";
    return [name, choices.length ? (choices.find((word) => word === wordIn(typed)) ?? "") : typed];
  });
  return {
    format,
    own: Object.fromEntries(own),
    rules: rulesFrom(query),
    real: isOn(query, "real_dice"),
    noHurry: isOn(query, "no_hurry"),
    places: placesFrom(query.get("seats") ?? USUAL_SEATS),
  };
}

/** Anything but a whole number goes to the server as text. @param {Plan} plan */
function ownSettings({ own }) {
  const given = Object.entries(own).flatMap(([name, text]) => {
    const typed = text.trim().replace(/[\s.,](?=\d{3})/g, "");
    return typed ? [[name, /^\d+$/.test(typed) ? Number(typed) : typed]] : [];
  });
  return Object.fromEntries(given);
}

/** @param {Plan} plan */
export const addressOf = (plan) =>
  withQuery("/table", {
    format: plan.format,
    ...ownSettings(plan),
    seats: placesText(plan.places),
    ...rulesQuery(plan.rules),
    ...(plan.real && { real_dice: "1" }),
    ...(isOverDays(plan) && { no_hurry: "1" }),
  });

/** What starts the game. @param {Plan} plan @param {string} ownName */
export const bodyOf = (plan, ownName) => ({
  format: plan.format,
  ...ownSettings(plan),
  rules: plan.rules,
  seats: seatsOf(plan.places, ownName),
  real_dice: plan.real,
  ...(isOverDays(plan) && { no_hurry: true }),
});
