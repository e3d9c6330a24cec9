/** The settings of a box, and how they are put in words. */

import { list, p } from "../kit/cards.js";
import { el } from "../kit/dom.js";
import { loadData } from "../kit/loading.js";
import { described, named, t } from "../kit/strings.js";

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

/**
 * Whether pupils may copy a die only when no answer fits. They could otherwise play a whole box
 * without the operation that it is for. @param {Rules} rules
 */
export const answerFirst = (rules) =>
  rules.cover === "single" && !inFull(rules).operations.includes("add");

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

/** A box's settings, a line for each. @param {Rules} rules @param {boolean} isScored */
function describeBox(rules, isScored) {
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
    ...WORDS.filter((setting) => isScored || setting !== "scoring").map((setting) =>
      explained(rules, setting),
    ),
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
    list("ul", [...own, ...describeBox(rules, miss !== "pass")]),
  ];
}
