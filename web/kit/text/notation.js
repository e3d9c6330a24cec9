/** Numbers, days and times. A day is the same everywhere; a moment is in the reader's own time. */

import { language } from "./strings.js";

const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
const DAY = 86_400_000;

/** @param {number} value @param {number} [places] */
export function decimal(value, places = 1) {
  const digits = Math.abs(value) >= 1000 ? 0 : places;
  const style = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString(language, { ...style, signDisplay: "negative" });
}

/** @param {number} share @param {number} [places] */
export const percent = (share, places = 0) =>
  share.toLocaleString(language, { style: "percent", maximumFractionDigits: places });

/** @param {string} day @param {Intl.DateTimeFormatOptions} [style] */
export const dayName = (day, style = { dateStyle: "medium" }) =>
  new Date(day).toLocaleDateString(locale, { ...style, timeZone: "UTC" });

/** @param {string} moment @param {Intl.DateTimeFormatOptions} [style] */
export const localTime = (moment, style = { dateStyle: "medium" }) =>
  new Date(moment).toLocaleString(locale, style);

/** @param {string} day @param {number} days */
export const addDays = (day, days) =>
  new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
