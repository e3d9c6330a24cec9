/** The settings of a box, in an address. */

import { el } from "../kit/dom.js";
import { meantBy } from "../kit/spelling.js";
import { either, t } from "../kit/strings.js";
import { offered, WORDS } from "./house-rules.js";
import { departures, variantOf } from "./variants.js";

/** How much of a mistyped value is quoted back, in characters. */
const QUOTED = 40;

/** @param {string | null} text */
export const numbersIn = (text) => (text?.match(/\d+/g) ?? []).map(Number);

/** A name as people type it: "Full_House" is "full-house". @param {string | null} text */
export const wordIn = (text) =>
  (text ?? "")
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");

/** @param {string} text */
const wordsIn = (text) => text.toLowerCase().match(/[^\s,]+/g) ?? /** @type {string[]} */ ([]);

/** The least and the most of each setting that is a number. */
const ranges = () => ({
  tiles: [2, offered.tiles],
  rows: [1, offered.rows],
  dice: [1, offered.dice],
  first: [1, offered.tiles],
  bust: [1, 6 * offered.dice],
});

/** @param {URLSearchParams} query @returns {Rules} */
export function rulesFrom(query) {
  const { variants, choices, operations } = offered;
  const rules = { ...variants.classic, ...variants[wordIn(query.get("variant"))] };
  for (const setting of WORDS) {
    const word = wordIn(query.get(setting));
    if (choices[setting].includes(word)) Object.assign(rules, { [setting]: word });
  }
  for (const setting of Object.keys(ranges())) {
    const [number] = numbersIn(query.get(setting));
    if (number !== undefined) Object.assign(rules, { [setting]: number });
  }
  rules.tiles = Math.min(rules.tiles, offered.tiles);
  if (rules.rows !== undefined) rules.rows = Math.max(1, Math.min(rules.rows, offered.rows));
  if (query.has("start")) rules.start = numbersIn(query.get("start"));
  const made = query.get("operations");
  if (made !== null) rules.operations = operations.filter((each) => wordsIn(made).includes(each));
  return rules;
}

/** @param {Rules} rules @returns {Record<string, string>} */
export function rulesQuery(rules) {
  const variant = variantOf(rules);
  if (variant) return variant === "classic" ? {} : { variant };
  const changes = Object.entries(departures(rules));
  return Object.fromEntries(changes.map(([setting, value]) => [setting, `${value}`]));
}

/** @param {URLSearchParams} query @param {string} setting @param {string} allowed */
export const mistyped = (query, setting, allowed) =>
  t("house.mistyped", { given: `${setting}=${query.get(setting)?.slice(0, QUOTED)}`, allowed });

/** @param {string} text */
export const mistakeLine = (text) =>
  el("p", { class: "finding bad mistyped", role: "alert" }, text);

/**
 * Says what an address asks for that doesn't exist, if anything.
 * @param {URLSearchParams} query
 * @param {Record<string, string[]>} [more] A screen's own settings, and the names that each takes.
 * @param {string[]} [others] Those whose values the screen checks for itself.
 */
export function mistakesIn(query, more, others = []) {
  const { variants, choices, operations } = offered;
  /** @type {Record<string, string[]>} */
  const lists = { variant: Object.keys(variants), ...choices, operations, ...more };
  const sentences = [];
  // Other unknown names pass, since mail and social sites add their own to a link.
  const settings = [...Object.keys({ ...lists, ...ranges() }), "start", ...others];
  for (const given of new Set(query.keys())) {
    const meant = meantBy(given, settings);
    if (meant) sentences.push(t("house.misnamed", { given, meant }));
  }
  for (const [setting, names] of Object.entries(lists)) {
    const text = query.get(setting);
    const given = !text ? [] : setting === "operations" ? wordsIn(text) : [wordIn(text)];
    if (given.some((name) => !names.includes(name)))
      sentences.push(mistyped(query, setting, either(names)));
  }
  for (const [setting, [least, most]] of Object.entries(ranges())) {
    const text = query.get(setting) ?? "";
    const [number, ...further] = numbersIn(text);
    const whole = !further.length && !/^\s*[-−]/.test(text);
    if (text && !(whole && number >= least && number <= most))
      sentences.push(mistyped(query, setting, `${least}–${most}`));
  }
  return sentences.map(mistakeLine);
}
