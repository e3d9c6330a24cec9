/** The settings of a box: in words, in a form, and in an address. */

import { list, p } from "../kit/cards.js";
import { el } from "../kit/dom.js";
import { labelled, option, select } from "../kit/forms.js";
import { loadData } from "../kit/loading.js";
import { oneTo } from "../kit/numbers.js";
import { described, format, named, t } from "../kit/strings.js";

export const WORDS = /** @type {const} */ (["cover", "one_die", "scoring"]);
const NUMBERS = /** @type {const} */ (["tiles", "dice", "first", "bust"]);

/** The settings that the server takes. Empty until `loadSettings` has been awaited. */
export const offered = /** @type {Settings} */ ({});
export const loadSettings = () =>
  loadData("settings.json").then((/** @type {Settings} */ served) =>
    Object.assign(offered, served),
  );

/** With the settings that the server leaves out at their defaults. @param {Rules} rules @returns {Required<Rules>} */
export const inFull = (rules) => ({ rows: 1, operations: ["add"], ...rules });

/** Whether two dice are only ever added. @param {Rules} rules */
export const onlyAdds = (rules) => `${inFull(rules).operations}` === "add";

/** What a setting means on this box. @param {Rules} rules @param {typeof WORDS[number]} setting */
export function explained(rules, setting) {
  const usual = described(`house.${setting}`, rules[setting]);
  if (inFull(rules).rows === 1) return usual;
  if (rules[setting] === "sum") return t("house.rows.sum");
  const readsTiles = setting === "one_die" && rules.one_die !== "never";
  return readsTiles ? `${usual} ${t("house.rows.in-sight")}` : usual;
}

/** @param {string} setting @param {Value | null} value */
const stated = (setting, value) => (value === null ? [] : [t("house.is", { setting, value })]);

/** A box's settings, a line for each. @param {Rules} rules */
export function describeBox(rules) {
  const { rows, operations } = inFull(rules);
  const figures = [...NUMBERS, /** @type {const} */ ("start")].flatMap((setting) =>
    stated(t(`house.${setting}`), rules[setting]),
  );
  const made = operations.map((operation) => t(`house.operations.${operation}`));
  return [
    ...figures,
    ...(rows > 1 ? [t("house.rows.about")] : []),
    ...(onlyAdds(rules)
      ? []
      : [`${stated(t("house.operations"), made)}. ${t("house.operations.about")}`]),
    ...WORDS.map((setting) => explained(rules, setting)),
  ];
}

/** @param {Game} game */
export function describeTable({ format: name, rules, limit, miss }) {
  const own = [
    ...(limit === null ? [] : stated(named("format", `${name}.limit`), limit)),
    ...(miss ? [t(`house.miss.${miss}.about`)] : []),
  ];
  return [
    el("b", {}, named("format", name)),
    p(described("format", name)),
    list("ul", [...own, ...describeBox(rules)]),
  ];
}

/** @param {string | null} text */
export const numbersIn = (text) => (text?.match(/\d+/g) ?? []).map(Number);

/** @param {URLSearchParams} query @returns {Rules} */
export function rulesFrom(query) {
  const rules = { ...(offered.variants[query.get("variant") ?? ""] ?? offered.variants.classic) };
  for (const setting of WORDS) {
    const word = query.get(setting) ?? "";
    if (offered.choices[setting].includes(word)) Object.assign(rules, { [setting]: word });
  }
  for (const setting of NUMBERS)
    rules[setting] = numbersIn(query.get(setting))[0] ?? rules[setting];
  rules.tiles = Math.min(rules.tiles, offered.tiles);
  if (query.has("start")) rules.start = numbersIn(query.get("start"));
  return rules;
}

/** @param {Rules} rules */
const variantOf = (rules) =>
  Object.keys(offered.variants).find(
    (name) => JSON.stringify(offered.variants[name]) === JSON.stringify(rules),
  );

/** @param {Rules} rules @returns {Record<string, string>} */
export function rulesQuery(rules) {
  const variant = variantOf(rules);
  if (variant) return variant === "classic" ? {} : { variant };
  const classic = new Map(Object.entries(offered.variants.classic));
  const changes = Object.entries(rules).filter(
    ([setting, value]) => value !== classic.get(setting),
  );
  return Object.fromEntries(changes.map(([setting, value]) => [setting, `${value}`]));
}

/**
 * @param {Rules} rules @param {(rules: Rules) => void} change
 * @returns {HTMLElement[]} The variant first, and then each setting.
 */
export function rulesFields(rules, change) {
  const variant = variantOf(rules) ?? "";
  const picker = select({
    id: "variant",
    among: [...new Set([...Object.keys(offered.variants), variant])],
    label: (name) => (name ? named("variant", name) : t("house.variant.custom")),
    chosen: variant,
    choose: (name) => change(offered.variants[name]),
  });

  /** @param {typeof NUMBERS[number]} setting @param {(number | null)[]} among */
  function number(setting, among) {
    // What names a tile or a total can't outlive a change of box.
    const reset = among.includes(null) ? {} : { start: null, first: null, bust: null };
    const control = select({
      id: `rule-${setting}`,
      among,
      label: (value) => format(value ?? t("house.none")),
      chosen: rules[setting],
      choose: (value) => change({ ...rules, ...reset, [setting]: value }),
    });
    return labelled(t(`house.${setting}`), control, t(`house.${setting}.about`));
  }

  /** @param {typeof WORDS[number]} setting */
  function word(setting) {
    const control = select({
      id: `rule-${setting}`,
      among: offered.choices[setting],
      label: (value) => named(`house.${setting}`, value),
      chosen: rules[setting],
      choose: (value) => change({ ...rules, [setting]: value }),
    });
    return labelled(t(`house.${setting}`), control, described(`house.${setting}`, rules[setting]));
  }

  const all = oneTo(rules.tiles);
  return [
    labelled(t("house.variant"), picker, variant && described("variant", variant)),
    number("tiles", oneTo(offered.tiles).slice(1)),
    number("dice", oneTo(offered.dice)),
    ...WORDS.map(word),
    tileSwitches([t("house.start")], "start", all, rules.start ?? all, (open) =>
      change({ ...rules, start: open.length === all.length ? null : open }),
    ),
    number("first", [null, ...all]),
    number("bust", [null, ...oneTo(6 * Math.min(rules.dice, offered.dice))]),
  ];
}

/** @param {Child[]} legend @param {string} id @param {number[]} all @param {number[]} on @param {(on: number[]) => void} change */
export function tileSwitches(legend, id, all, on, change, usable = new Set(all)) {
  const labels = all.map((tile) => {
    const onchange = () => change(all.filter((each) => on.includes(each) !== (each === tile)));
    const state = { checked: on.includes(tile), disabled: !usable.has(tile) };
    return option(`${tile}`, { id: `${id}-${tile}`, type: "checkbox", onchange, ...state });
  });
  return el("fieldset", { class: "choices tiles" }, el("legend", {}, ...legend), ...labels);
}
