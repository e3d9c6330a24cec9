/** The settings of a box, in a form. No choice undoes another without saying so. */

import { explained, highest, inFull, offered } from "../../game/rules/settings.js";
import {
  changed,
  changesOf,
  combined,
  variantOf,
  variantsIn,
  without,
} from "../../game/rules/variants.js";
import { stack } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { labelled, option, outcomeLine, redraw, select } from "../../kit/forms/forms.js";
import { oneTo } from "../../kit/numbers.js";
import { Refusal } from "../../kit/requests/requests.js";
import { described, format, named, t } from "../../kit/text/strings.js";
import { tileSwitches } from "./tile-switches.js";

/** The settings that say how many tiles there are. */
const RACK = ["tiles", "rows"];

/**
 * Gives the form in two parts, the variant and the settings. The rack's size can be moved out of those.
 * @param {Rules} first @param {(rules: Rules) => void} told
 * @param {string[]} [chosenElsewhere] Variants that it is not to offer.
 */
export function rulesForm(first, told, chosenElsewhere = []) {
  const [picker, rack, settings, line] = [stack(), stack(), stack(), outcomeLine()];
  /** @param {Rules} rules */
  function show(rules) {
    line.textContent = "";
    redraw(picker, variantFields(rules, choose, chosenElsewhere));
    redraw(rack, settingFields(rules, choose, true));
    redraw(settings, settingFields(rules, choose, false));
  }
  /** @param {Rules} rules */
  function choose(rules, remark = "") {
    show(rules);
    line.textContent = remark;
    told(rules);
  }
  show(first);
  return { variant: stack(picker, line), rack, settings: stack(rack, settings), show };
}

/** What a choice has pushed out, if anything. @param {Omit<ReturnType<typeof combined>, "rules">} gone */
export function replaced({ variants, settings }) {
  const what = [
    ...variants.map((name) => named("variant", name)),
    ...settings.map((setting) => t(`house.${setting}`)),
  ];
  return what.length ? t("house.replaced", { what }) : "";
}

/** A host's objection, in words. It has one code for every number that is out of range.
 * @param {Api.ErrorView} problem @param {Rules} rules */
export function objection(problem, rules) {
  for (const setting of offered.rules.filter(({ times }) => times)) {
    const given = /** @type {number[]} */ ([rules[setting.name] ?? []].flat());
    const unfit = given.some(
      (each, at) =>
        each < setting.least || each > highest(setting, rules) || given.indexOf(each) < at,
    );
    if (unfit && problem.code === "bad-settings") return named("error", `${setting.name}-missing`);
  }
  return new Refusal(422, problem).message;
}

/** @param {Rules} rules @param {(rules: Rules, remark?: string) => void} choose
 * @param {string[]} leftOut */
function variantFields(rules, choose, leftOut) {
  const isListed = (/** @type {string} */ name) => !leftOut.includes(name);
  const [exact, held] = [variantOf(rules) ?? "", variantsIn(rules).filter(isListed)];
  const variant = isListed(exact) ? exact : "none";
  const picker = select({
    id: "variant",
    among: [
      ...new Set([
        ...(variant in offered.variants ? [] : [variant]),
        ...Object.keys(offered.variants).filter(isListed),
      ]),
    ],
    label: (name) =>
      name in offered.variants
        ? named("variant", name)
        : t(name ? "house.none" : "house.variant.custom"),
    chosen: variant,
    choose(name) {
      const changes =
        name === "classic" ? inFull(offered.variants.classic) : changesOf(name, rules.tiles);
      const outcome = combined(rules, changes);
      choose(outcome.rules, replaced(outcome));
    },
  });
  // On a closed list, arrows would choose every variant that they passed.
  picker.onkeydown = (event) => {
    if (!event.key.startsWith("Arrow") || !picker.showPicker) return;
    event.preventDefault();
    picker.showPicker();
  };
  const rows = held.map((name) => {
    const onclick = () => {
      const rest = without(rules, name);
      choose(changed({ ...rest, tiles: rules.tiles }, { tiles: rest.tiles }));
      document.getElementById("variant")?.focus();
    };
    const title = named("variant", name);
    const label = t("house.variant.remove", { name: title });
    return el(
      "div",
      { class: "variant-in-force" },
      el("p", {}, el("b", {}, title), " · ", described("variant", name)),
      el("button", { type: "button", class: "remove", "aria-label": label, onclick }),
    );
  });
  const about = held.length
    ? t("house.variant.more")
    : variant in offered.variants
      ? described("variant", variant)
      : "";
  return [labelled(t("house.variant"), picker, about), ...rows];
}

/** @param {Rules} rules @param {(rules: Rules) => void} choose @param {boolean} ofRack */
const settingFields = (rules, choose, ofRack) =>
  offered.rules
    .filter(({ name }) => RACK.includes(name) === ofRack)
    .map((setting) => {
      const [one, many] = setting.choices.length
        ? [wordField, wordSwitches]
        : [numberField, tileField];
      /** @type {Change} */
      const change = (value) => choose(changed(rules, { [setting.name]: value }));
      return (setting.many ? many : one)(setting, rules, change);
    });

/** @typedef {(value: Value | null) => void} Change */
/** @typedef {(setting: Declared, rules: Rules, change: Change) => HTMLElement} Field */

/** @type {Field} */
function numberField(setting, rules, choose) {
  const { name, least, optional } = setting;
  const chosen = /** @type {number | null} */ (inFull(rules)[name]);
  const numbers = oneTo(highest(setting, rules)).slice(least - 1);
  const control = select({
    id: `rule-${name}`,
    // A value that no longer suits the box stays, to be objected to.
    among: [...new Set([...(optional ? [null] : []), ...numbers, chosen])],
    label: (value) => format(value ?? t("house.none")),
    chosen,
    choose,
  });
  return labelled(named("house", name), control, described("house", name));
}

/** @type {Field} */
function wordField({ name, choices }, rules, choose) {
  const control = select({
    id: `rule-${name}`,
    among: choices,
    label: (value) => named(`house.${name}`, `${value}`),
    chosen: `${inFull(rules)[name]}`,
    choose,
  });
  return labelled(named("house", name), control, explained(rules, name));
}

/** @type {Field} */
function tileField({ name }, rules, change) {
  const all = oneTo(rules.tiles);
  const on = /** @type {number[] | null} */ (inFull(rules)[name]) ?? all;
  const switches = { id: name, rack: { tiles: rules.tiles }, all, on, standing: true };
  return tileSwitches([named("house", name)], switches, (open) =>
    change(open.length === all.length ? null : open),
  );
}

/** @type {Field} */
function wordSwitches({ name, choices }, rules, change) {
  const on = /** @type {string[]} */ (inFull(rules)[name]);
  const labels = choices.map((word) =>
    option(named(`house.${name}`, word), {
      id: `${name}-${word}`,
      type: "checkbox",
      checked: on.includes(word),
      onchange: () => change(choices.filter((each) => on.includes(each) !== (each === word))),
    }),
  );
  return el(
    "fieldset",
    { class: "choices paired" },
    el("legend", {}, named("house", name)),
    ...labels,
    el("small", {}, described("house", name)),
  );
}
