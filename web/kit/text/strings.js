/** Every visible string comes from a catalogue, by its key. */

import { boot } from "../boot.js";

export const language = document.documentElement.lang;

const strings = boot.strings;
const numbers = new Intl.NumberFormat(language);
const listLocale = language === "en" ? "en-GB" : language;
const lists = new Intl.ListFormat(listLocale);
const alternatives = new Intl.ListFormat(listLocale, { type: "disjunction" });
const plurals = new Intl.PluralRules(language);

/** @param {Value} value @returns {string} */
export function format(value) {
  if (Array.isArray(value)) return lists.format(value.map(format));
  if (typeof value === "object") return value.noun;
  return typeof value === "number" ? numbers.format(value) : value;
}

/** As in "3, 4 or 12". @param {Value[]} values */
export const either = (values) => alternatives.format(values.map(format));

/** @param {string} text */
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {Key} key @param {Record<string, Value>} values `count` chooses among plurals. */
export function t(key, values = {}) {
  const entry = strings[key];
  if (entry === undefined) throw new Error(`No string for ${key}`);
  const text =
    typeof entry === "string"
      ? entry
      : (entry[plurals.select(Number(values.count))] ?? entry.other);
  return text.replace(/\{(\w+)\}/g, (_, name, at) => {
    const [value, opensSentence] = [values[name], /(^|[.!?] )[¡¿]?$/.test(text.slice(0, at))];
    const isNoun = typeof [value].flat()[0] === "object";
    return opensSentence && isNoun ? capitalised(format(value)) : format(value);
  });
}

/** @param {string} key @returns {key is Key} */
export const has = (key) => key in strings;

/** The string for a name that only the server lists, such as a variant's. A test checks each family.
 * @param {Family} family @param {string} name */
export const named = (family, name) => t(/** @type {Key} */ (`${family}.${name}`));

/** The line about such a name. @param {Family} family @param {string} name */
export const described = (family, name) => named(family, `${name}.about`);

/** @param {Strings} catalogue */
export const addStrings = (catalogue) => Object.assign(strings, catalogue);

/** Keeps a right-to-left name from turning the sentence round it. @param {string} name */
export const isolated = (name) => (/^[ -\u058f]*$/u.test(name) ? name : `\u2068${name}\u2069`);
