/** The settings of a box, in a form. No choice undoes another without saying so. */

import { stack } from "../kit/cards.js";
import { el } from "../kit/dom.js";
import { labelled, option, outcomeLine, redraw, select } from "../kit/forms.js";
import { oneTo } from "../kit/numbers.js";
import { Refusal } from "../kit/requests.js";
import { described, format, named, t } from "../kit/strings.js";
import { explained, inFull, offered, WORDS } from "./house-rules.js";
import { tileSwitches } from "./tile-switches.js";
import { changed, changesOf, combined, variantOf, variantsIn, without } from "./variants.js";

/** @param {Rules} first @param {(rules: Rules) => void} told */
export function rulesForm(first, told) {
  const [picker, settings, line] = [stack(), stack(), outcomeLine()];
  /** @param {Rules} rules */
  function show(rules) {
    line.textContent = "";
    redraw(picker, variantFields(rules, choose));
    redraw(settings, settingFields(rules, choose));
  }
  /** @param {Rules} rules */
  function choose(rules, remark = "") {
    show(rules);
    line.textContent = remark;
    told(rules);
  }
  show(first);
  return { variant: stack(picker, line), settings, show };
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
export function objection(problem, { first, tiles, bust, dice, start }) {
  if (problem.code === "bad-settings") {
    if (first && first > tiles) return t("error.first-missing");
    if (bust && bust > 6 * dice) return t("error.bust-missing");
    if (start?.some((tile, at) => tile < 1 || tile > tiles || start.indexOf(tile) < at))
      return t("error.start-missing");
  }
  return new Refusal(422, problem).message;
}

/** @param {Rules} rules @param {(rules: Rules, remark?: string) => void} choose */
function variantFields(rules, choose) {
  const [variant, held] = [variantOf(rules) ?? "", variantsIn(rules)];
  const picker = select({
    id: "variant",
    among: [...new Set([...Object.keys(offered.variants), variant])],
    label: (name) => (name ? named("variant", name) : t("house.variant.custom")),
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
      { class: "held" },
      el("p", {}, el("b", {}, title), " · ", described("variant", name)),
      el("button", { type: "button", class: "remove", "aria-label": label, onclick }),
    );
  });
  const about = held.length ? t("house.variant.more") : variant && described("variant", variant);
  return [labelled(t("house.variant"), picker, about), ...rows];
}

/** @param {Rules} rules @param {(rules: Rules) => void} choose */
function settingFields(rules, choose) {
  const full = inFull(rules);
  /** @param {Partial<Rules>} changes */
  const change = (changes) => choose(changed(rules, changes));

  /** @param {"tiles" | "rows" | "dice" | "first" | "bust"} setting @param {(number | null)[]} among */
  function number(setting, among) {
    const control = select({
      id: `rule-${setting}`,
      // A value that no longer suits the box stays, to be objected to.
      among: [...new Set([...among, full[setting]])],
      label: (value) => format(value ?? t("house.none")),
      chosen: full[setting],
      choose: (value) => change({ [setting]: value }),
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
      choose: (value) => change({ [setting]: value }),
    });
    return labelled(t(`house.${setting}`), control, explained(rules, setting));
  }

  const all = oneTo(rules.tiles);
  const start = { id: "start", rack: { tiles: rules.tiles }, all, on: rules.start ?? all };
  return [
    number("tiles", oneTo(offered.tiles).slice(1)),
    number("rows", oneTo(offered.rows)),
    number("dice", oneTo(offered.dice)),
    operationSwitches(full.operations, (operations) => change({ operations })),
    ...WORDS.map(word),
    tileSwitches([t("house.start")], { ...start, standing: true }, (open) =>
      change({ start: open.length === all.length ? null : open }),
    ),
    number("first", [null, ...all]),
    number("bust", [null, ...oneTo(6 * Math.min(rules.dice, offered.dice))]),
  ];
}

/** @param {Settings["operations"]} on @param {(on: Settings["operations"]) => void} change */
function operationSwitches(on, change) {
  const labels = offered.operations.map((operation) =>
    option(t(`house.operations.${operation}`), {
      id: `operation-${operation}`,
      type: "checkbox",
      checked: on.includes(operation),
      onchange: () =>
        change(offered.operations.filter((each) => on.includes(each) !== (each === operation))),
    }),
  );
  return el(
    "fieldset",
    { class: "choices paired" },
    el("legend", {}, t("house.operations")),
    ...labels,
    el("small", {}, t("house.operations.about")),
  );
}
