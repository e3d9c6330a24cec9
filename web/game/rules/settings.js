/** The settings of a box, and how they are put in words. */

import { list, p } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { loadData } from "../../kit/screens/loading.js";
import { described, named, t } from "../../kit/text/strings.js";

/** The settings that the server takes. Empty until `loadSettings` has been awaited. */
export const offered = /** @type {Settings} */ ({});

/** The server leaves some settings out at their defaults. The box itself needs these two. */
const defaults = /** @type {Required<Rules>} */ ({ rows: 1, operations: ["add"] });

export async function loadSettings() {
  Object.assign(offered, await loadData("settings.json"));
  for (const each of offered.rules) Object.assign(defaults, { [each.name]: each.default });
  return offered;
}

/** @param {Rules} rules @returns {Required<Rules>} */
export const inFull = (rules) => ({ ...defaults, ...rules });

/** @param {keyof Rules} name */
export const declared = (name) =>
  /** @type {Declared} */ (offered.rules.find((each) => each.name === name));

/** The highest that a number may be on this box, or on any. @param {Declared} setting @param {Rules} [rules] @returns {number} */
export const highest = ({ most, times }, rules) =>
  times ? most * Math.min(rules?.[times] ?? Infinity, declared(times).most) : most;

/** Whether two dice are only ever added. @param {Rules} rules */
export const onlyAdds = (rules) => `${inFull(rules).operations}` === "add";

/**
 * Whether pupils may copy a die only when no answer fits. They could otherwise play a whole box
 * without the operation that it is for. @param {Rules} rules
 */
export const answerFirst = (rules) =>
  rules.cover === "single" && !inFull(rules).operations.includes("add");

/** What a setting means on this box. @param {Rules} rules @param {keyof Rules} setting */
export function explained(rules, setting) {
  const usual = described(`house.${setting}`, `${inFull(rules)[setting]}`);
  if (inFull(rules).rows === 1) return usual;
  if (rules[setting] === "sum") return t("house.rows.sum");
  const readsTiles = setting === "one_die" && rules.one_die !== "never";
  return readsTiles ? `${usual} ${t("house.rows.in-sight")}` : usual;
}

/** @param {string} setting @param {Value | null} value */
const stated = (setting, value) => (value === null ? [] : [t("house.is", { setting, value })]);

/** A box's settings, a line for each. @param {Rules} rules @param {boolean} isScored */
function describeBox(rules, isScored) {
  const { rows, operations, ...others } = inFull(rules);
  const given = /** @type {[keyof Rules, Value | null][]} */ (Object.entries(others));
  const figures = given.flatMap(([name, value]) =>
    typeof value === "string" ? [] : stated(named("house", name), value),
  );
  const made = operations.map((operation) => t(`house.operations.${operation}`));
  return [
    ...figures,
    ...(rows > 1 ? [t("house.rows.about")] : []),
    ...(onlyAdds(rules)
      ? []
      : [`${stated(t("house.operations"), made)}. ${t("house.operations.about")}`]),
    ...given
      .filter(([name, value]) => typeof value === "string" && (isScored || name !== "scoring"))
      .map(([name]) => explained(rules, name)),
  ];
}

/** It needs `loadSettings`. @param {Game} game */
export function describeTable(game) {
  const { format: name, rules, miss } = game;
  const own = (offered.formats[name] ?? []).flatMap((setting) =>
    setting.choices.length
      ? [described(`house.${setting.name}`, `${game[setting.name]}`)]
      : stated(named("format", `${name}.${setting.name}`), Number(game[setting.name])),
  );
  return [
    el("b", {}, named("format", name)),
    p(described("format", name)),
    list("ul", [...own, ...describeBox(rules, miss !== "pass")]),
  ];
}
