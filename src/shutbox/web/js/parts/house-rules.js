/** The settings of a box: in words, in a form, and in an address. */

import { el, oneTo } from "../dom.js";
import { format, t } from "../strings.js";
import { list, p } from "./cards.js";
import { labelled, select } from "./forms.js";

export const FORMATS = ["drop-out", "rounds", "stake", "long"];
export const CHOICES = {
  cover: ["any", "faces", "two", "single"],
  one_die: [
    "high-shut",
    "never",
    "low-total",
    "forced",
    "high-shut-forced",
    "low-total-forced",
    "lone-one",
  ],
  scoring: ["sum", "digits", "count"],
};
const WORDS = /** @type {const} */ (["cover", "one_die", "scoring"]);
const NUMBERS = /** @type {const} */ (["tiles", "dice", "first", "bust"]);

/** @param {Game} game */
export function describeTable({ format: name, rules, limit }) {
  const figures = [...NUMBERS, /** @type {const} */ ("start")].flatMap((setting) => {
    const value = rules[setting];
    return value === null ? [] : [t("house.is", { setting: t(`house.${setting}`), value })];
  });
  if (limit !== null) figures.unshift(t("house.is", { setting: t("house.limit"), value: limit }));
  const words = WORDS.map((setting) => t(`house.${setting}.${rules[setting]}.about`));
  return [
    el("b", {}, t(`format.${name}`)),
    p(t(`format.${name}.about`)),
    list("ul", [...figures, ...words]),
  ];
}

/** @param {string | null} text */
export const numbersIn = (text) => (text?.match(/\d+/g) ?? []).map(Number);

/** @param {URLSearchParams} query @param {Record<string, Rules>} variants @returns {Rules} */
export function rulesFrom(query, variants) {
  const rules = { ...(variants[query.get("variant") ?? ""] ?? variants.classic) };
  for (const setting of WORDS) {
    const asked = query.get(setting) ?? "";
    if (CHOICES[setting].includes(asked)) rules[setting] = asked;
  }
  for (const setting of NUMBERS)
    rules[setting] = numbersIn(query.get(setting))[0] ?? rules[setting];
  rules.tiles = Math.min(rules.tiles, 24);
  if (query.has("start")) rules.start = numbersIn(query.get("start"));
  return rules;
}

/** @param {Rules} rules @param {Record<string, Rules>} variants */
const variantOf = (rules, variants) =>
  Object.keys(variants).find((name) => JSON.stringify(variants[name]) === JSON.stringify(rules));

/** @param {Rules} rules @param {Record<string, Rules>} variants @returns {Record<string, string>} */
export function rulesQuery(rules, variants) {
  const variant = variantOf(rules, variants);
  if (variant) return variant === "classic" ? {} : { variant };
  const classic = new Map(Object.entries(variants.classic));
  const changes = Object.entries(rules).filter(
    ([setting, value]) => value !== classic.get(setting),
  );
  return Object.fromEntries(changes.map(([setting, value]) => [setting, `${value}`]));
}

/**
 * @param {Rules} rules @param {Record<string, Rules>} variants @param {(rules: Rules) => void} change
 * @returns {HTMLElement[]} The variant first, and then each setting.
 */
export function rulesFields(rules, variants, change) {
  const variant = variantOf(rules, variants) ?? "";
  /** @type {[string, string][]} */
  const named = Object.keys(variants).map((name) => [name, t(`variant.${name}`)]);
  if (!variant) named.push(["", t("house.variant.custom")]);
  const picker = select(named, variant, (name) => change({ ...variants[name] }), { id: "variant" });

  /** @param {typeof NUMBERS[number]} setting @param {number[]} range @param {boolean} [optional] */
  function number(setting, range, optional) {
    /** @type {[string, string][]} */
    const options = range.map((value) => [`${value}`, format(value)]);
    if (optional) options.unshift(["null", t("house.none")]);
    // What names a tile or a total can't outlive a change of box.
    const reset = optional ? {} : { start: null, first: null, bust: null };
    /** @param {string} value */
    const choose = (value) => change({ ...rules, ...reset, [setting]: JSON.parse(value) });
    const control = select(options, `${rules[setting]}`, choose, { id: `rule-${setting}` });
    return labelled(t(`house.${setting}`), control, t(`house.${setting}.about`));
  }

  /** @param {typeof WORDS[number]} setting */
  function word(setting) {
    /** @type {[string, string][]} */
    const options = CHOICES[setting].map((value) => [value, t(`house.${setting}.${value}`)]);
    const control = select(
      options,
      rules[setting],
      (value) => change({ ...rules, [setting]: value }),
      { id: `rule-${setting}` },
    );
    return labelled(t(`house.${setting}`), control, t(`house.${setting}.${rules[setting]}.about`));
  }

  const all = oneTo(rules.tiles);
  const start = tileSwitches(t("house.start"), "start", all, rules.start ?? all, (open) =>
    change({ ...rules, start: open.length === all.length ? null : open }),
  );
  return [
    labelled(t("house.variant"), picker, variant && t(`variant.${variant}.about`)),
    number("tiles", oneTo(24).slice(1)),
    number("dice", oneTo(4)),
    ...WORDS.map(word),
    start,
    number("first", all, true),
    number("bust", oneTo(6 * Math.min(rules.dice, 4)), true),
  ];
}

/** @param {string} legend @param {string} id @param {number[]} all @param {number[]} open @param {(open: number[]) => void} change */
export function tileSwitches(legend, id, all, open, change) {
  const labels = all.map((tile) => {
    const onchange = () => change(all.filter((each) => open.includes(each) !== (each === tile)));
    const input = el("input", {
      id: `${id}-${tile}`,
      type: "checkbox",
      checked: open.includes(tile),
      onchange,
    });
    return el("label", {}, input, `${tile}`);
  });
  return el("fieldset", { class: "choices tiles" }, el("legend", {}, legend), ...labels);
}
