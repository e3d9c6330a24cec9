/** Many throws, or many boxes, against the exact odds. The experiment is in the address. */

import { LEVELS } from "../../box/preferences.js";
import { mistakesIn, rulesQuery, wordIn } from "../../game/rules/address.js";
import { aimedRules, EVERY_AIM } from "../../game/rules/aims.js";
import { loadSettings } from "../../game/rules/settings.js";
import { card, fold, link, p, stack } from "../../kit/cards/cards.js";
import { el, setHref } from "../../kit/dom.js";
import { choices, labelled, redraw, select } from "../../kit/forms/forms.js";
import { request } from "../../kit/requests/requests.js";
import { asked, readdress, withQuery } from "../../kit/screens/address.js";
import { t } from "../../kit/text/strings.js";
import { objection, rulesForm } from "../../widgets/fields/rules-form.js";
import { latestAnswer, problemCard } from "../../widgets/latest-answer.js";
import { racing, throwing } from "./experiments.js";
import { bench } from "./runs.js";

const KINDS = /** @type {const} */ (["dice", "race"]);
/** In the address, `first` is a house rule. */
const SIDES = /** @type {const} */ (["a", "b"]);

/** @typedef {typeof LEVELS[number]} Way */
/** @typedef {{rules: Rules, kind: typeof KINDS[number], a: Way, b: Way}} Plan */

/** @param {object} question @returns {Promise<Api.LabView>} */
const prepare = (question) =>
  request("GET", withQuery("/lab", { question: JSON.stringify(question) }));

/** @returns {Promise<Sheet>} */
export default async function lab() {
  await loadSettings();
  const query = asked();
  /** @template {string} Name @param {string} setting @param {readonly Name[]} among */
  const given = (setting, among) => among.find((name) => name === wordIn(query.get(setting)));
  /** @type {Plan} */
  let plan = {
    rules: aimedRules(query),
    kind: given("experiment", KINDS) ?? "dice",
    a: given("a", LEVELS) ?? "easy",
    b: given("b", LEVELS) ?? "hard",
  };
  const mistakes = mistakesIn(query, {
    aim: EVERY_AIM,
    experiment: [...KINDS],
    a: [...LEVELS],
    b: [...LEVELS],
  });
  const [fields, about, results] = [stack(), stack(), el("div", { class: "stack bench" })];
  const adviser = link(t("adviser.link"), "/adviser", true);
  const { answerIn } = latestAnswer(prepare);
  const { variant, settings } = rulesForm(plan.rules, (rules) => change({ rules }));

  /** @param {Partial<Plan>} changes */
  function change(changes) {
    plan = { ...plan, ...changes };
    const { rules, kind, a, b } = plan;
    const race = kind === "race" && { experiment: kind, a, b };
    readdress(withQuery("/lab", { ...rulesQuery(rules), ...race }));
    for (const mistake of mistakes) mistake.remove();
    return show();
  }

  function show() {
    const { rules, kind, a, b } = plan;
    setHref(adviser, withQuery("/adviser", rulesQuery(rules)));
    redraw(fields, planFields(plan, change));
    redraw(about, explanation(plan));
    const question = { rules, players: kind === "race" ? [a, b] : undefined };
    return answerIn(results, question, ({ problem, totals, race }) => {
      if (problem) return [problemCard(objection(problem, rules))];
      if (!race) return bench(`${rules.dice} dice`, throwing(rules, totals));
      const names = SIDES.map((side) => `${side.toUpperCase()}: ${t(`lab.way.${plan[side]}`)}`);
      return bench(`${a} ${b} ${withQuery("", rulesQuery(rules))}`, racing(race, names));
    });
  }

  await show();
  const houseRules = fold(t("house.title"), stack(variant, settings));
  const parts = [card(null, fields), results, card(null, about, houseRules)];
  return {
    title: t("lab.title"),
    content: [...mistakes, el("div", { class: "lab" }, ...parts), adviser],
  };
}

/** @param {Plan} plan @param {(changes: Partial<Plan>) => void} change */
function planFields(plan, change) {
  const ways = SIDES.map((side) =>
    labelled(
      side.toUpperCase(),
      select({
        id: `way-${side}`,
        among: LEVELS,
        label: (level) => t(`lab.way.${level}`),
        chosen: plan[side],
        choose: (level) => change({ [side]: level }),
      }),
    ),
  );
  const kinds = choices(t("lab.experiment"), {
    id: "experiment",
    among: KINDS,
    label: (kind) => t(`lab.${kind}`),
    chosen: plan.kind,
    choose: (kind) => change({ kind }),
  });
  return [kinds, plan.kind === "race" && el("div", { class: "stack runners" }, ...ways)];
}

/** @param {Plan} plan */
function explanation({ rules, kind, a, b }) {
  const ways = [...new Set([a, b])].map((level) =>
    el("p", {}, el("b", {}, t(`lab.way.${level}`)), " · ", t(`lab.way.${level}.about`)),
  );
  if (kind === "race") return [p(t("lab.race.about")), ...ways];
  return [p(t("lab.dice.about", { count: rules.dice })), p(t("lab.settles"))];
}
