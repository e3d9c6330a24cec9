/** The settings of a box, in an address. */

import { el } from "../../kit/dom.js";
import { meantBy } from "../../kit/text/spelling.js";
import { either, t } from "../../kit/text/strings.js";
import { declared, highest, offered } from "./settings.js";
import { departures, variantOf } from "./variants.js";

/** How much of a mistyped value is quoted back, in characters. */
const QUOTED = 40;

/** @param {string | null} text */
export const numbersIn = (text) => (text?.match(/\d+/g) ?? []).map(Number);

/** Without the end of a sentence that a link was pasted from. @param {string} text */
export const unpunctuated = (text) => text.replace(/[\s.,;:!?)\]>'"*]+$/, "");

/** A name as people type it: "Full_House" is "full-house". @param {string | null} text */
export const wordIn = (text) =>
  unpunctuated(text ?? "")
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");

/** @param {string} text */
const wordsIn = (text) =>
  unpunctuated(text)
    .toLowerCase()
    .match(/[^\s,]+/g) ?? /** @type {string[]} */ ([]);

/** What a setting's text in an address stands for, if anything. @param {Declared} setting @param {string} text */
function valueIn({ choices, many }, text) {
  if (!choices.length) return many ? numbersIn(text) : numbersIn(text)[0];
  if (many) return choices.filter((each) => wordsIn(text).includes(each));
  return choices.find((each) => each === wordIn(text));
}

/** @param {URLSearchParams} query @returns {Rules} */
export function rulesFrom(query) {
  const { variants } = offered;
  const rules = { ...variants.classic, ...variants[wordIn(query.get("variant"))] };
  for (const setting of offered.rules) {
    const text = query.get(setting.name);
    const value = text === null ? undefined : valueIn(setting, text);
    if (value !== undefined) Object.assign(rules, { [setting.name]: value });
  }
  // The form draws the rack, so its size must be one that exists.
  rules.tiles = Math.min(rules.tiles, declared("tiles").most);
  if (rules.rows !== undefined)
    rules.rows = Math.max(1, Math.min(rules.rows, declared("rows").most));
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

/** By name, the choices of those settings that take words. @param {Declared<string>[]} settings */
export const wordsOf = (settings) =>
  Object.fromEntries(
    settings.flatMap(({ name, choices }) => (choices.length ? [[name, choices]] : [])),
  );

/**
 * Says what an address asks for that doesn't exist, if anything.
 * @param {URLSearchParams} query
 * @param {Record<string, string[]>} [more] A screen's own settings, and the names that each takes.
 * @param {string[]} [others] Those whose values the screen checks for itself.
 */
export function mistakesIn(query, more, others = []) {
  /** @type {Record<string, string[]>} */
  const lists = {
    variant: Object.keys(offered.variants),
    ...wordsOf(offered.rules),
    ...more,
  };
  const sentences = [];
  // Other unknown names pass, since mail and social sites add their own to a link.
  const settings = [...Object.keys(lists), ...offered.rules.map(({ name }) => name), ...others];
  for (const given of new Set(query.keys())) {
    const meant = meantBy(given, settings);
    if (meant) sentences.push(t("house.misnamed", { given, meant }));
  }
  for (const [setting, names] of Object.entries(lists)) {
    const text = query.get(setting);
    const many = offered.rules.some((each) => each.name === setting && each.many);
    const given = !text ? [] : many ? wordsIn(text) : [wordIn(text)];
    if (given.some((name) => !names.includes(name)))
      sentences.push(mistyped(query, setting, either(names)));
  }
  for (const setting of offered.rules.filter(({ choices, many }) => !choices.length && !many)) {
    const [text, most] = [query.get(setting.name) ?? "", highest(setting)];
    const [number, ...further] = numbersIn(text);
    const whole = !further.length && !/^\s*[-−]/.test(text);
    if (text && !(whole && number >= setting.least && number <= most))
      sentences.push(mistyped(query, setting.name, `${setting.least}–${most}`));
  }
  return sentences.map(mistakeLine);
}
