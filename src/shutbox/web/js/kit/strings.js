/** Every visible string comes from a catalogue, by its key. */

import { boot } from "./dom.js";

export const language = document.documentElement.lang;

const strings = boot.strings;
const numbers = new Intl.NumberFormat(language);
const lists = new Intl.ListFormat(language === "en" ? "en-GB" : language);
const plurals = new Intl.PluralRules(language);

/** @param {string | number | (string | number)[]} value @returns {string} */
export function format(value) {
  if (Array.isArray(value)) return lists.format(value.map(format));
  return typeof value === "number" ? numbers.format(value) : value;
}

/**
 * @param {string} key
 * @param {Record<string, Parameters<typeof format>[0]>} values `count` chooses among plurals.
 */
export function t(key, values = {}) {
  const entry = strings[key];
  if (entry === undefined) throw new Error(`No string for ${key}`);
  const text =
    typeof entry === "string"
      ? entry
      : (entry[plurals.select(Number(values.count))] ?? entry.other);
  return text.replace(/\{(\w+)\}/g, (_, name) => format(values[name]));
}

/** @param {string} key */
export const has = (key) => key in strings;

/** @param {Strings} catalogue */
export const addStrings = (catalogue) => Object.assign(strings, catalogue);

/** Keeps a right-to-left name from turning the sentence round it. @param {string} name */
export const isolated = (name) => (/^[ -\u058f]*$/u.test(name) ? name : `\u2068${name}\u2069`);
