/** Days and times. A Daily's day is the same everywhere; a moment is in the player's own time. */

import { language } from "../strings.js";

const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
const DAY = 86_400_000;

/** @param {string} day @param {Intl.DateTimeFormatOptions} [style] */
export const dayName = (day, style = { dateStyle: "medium" }) =>
  new Date(day).toLocaleDateString(locale, { ...style, timeZone: "UTC" });

/** @param {string} moment @param {Intl.DateTimeFormatOptions} [style] */
export const localTime = (moment, style = { dateStyle: "medium" }) =>
  new Date(moment).toLocaleString(locale, style);

/** @param {string} day @param {number} days */
export const addDays = (day, days) =>
  new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
