/** What a teacher has chosen for a class. It lives in the address. */

import { mistakesIn, rulesQuery, wordIn } from "../../game/rules/address.js";
import { aimedRules, aimIn, EVERY_AIM, rulesFor } from "../../game/rules/aims.js";
import { loadSettings } from "../../game/rules/settings.js";
import { tryTable } from "../../hosts/advice.js";
import { asked, withQuery } from "../../kit/screens/address.js";
import { isOffered } from "../../kit/screens/routes.js";
import { objection } from "../../widgets/fields/rules-form.js";

/** @typedef {import("../../game/rules/aims.js").Aim} Aim */
/** @typedef {{aim?: Aim, rules: Rules, pairs: boolean}} Plan */

/** Chance is taught in the lab, which needs the server. */
export const AIMS = EVERY_AIM.filter((aim) => aim !== "chance" || isOffered("/lab"));

/** @param {Rules} rules */
const spelt = (rules) => withQuery("", rulesQuery(rules));

/** The aim that some rules serve. Any rules serve chance. @param {Rules} rules @param {Aim} [chosen] */
export const aimOf = (rules, chosen) =>
  chosen === "chance"
    ? chosen
    : AIMS.find((aim) => aim !== "chance" && spelt(rulesFor(aim)) === spelt(rules));

/** @param {URLSearchParams} query @returns {Plan} */
export function planFrom(query) {
  const rules = aimedRules(query);
  const pairs = wordIn(query.get("pairs")) === "1";
  return { aim: aimOf(rules, aimIn(query, AIMS)), rules, pairs };
}

/** @param {URLSearchParams} query */
export const mistakesInPlan = (query) => mistakesIn(query, { aim: AIMS, pairs: ["0", "1"] });

/** The lab has no turns to take. @param {Plan} plan */
export const inPairs = ({ aim, pairs }) => pairs && aim !== "chance";

/** One of the teacher's own screens. @param {string} path @param {Plan} plan */
export const addressOf = (path, { aim, rules, pairs }) =>
  withQuery(path, {
    ...(aim === "chance" && { aim }),
    ...rulesQuery(rules),
    ...(pairs && { pairs: "1" }),
  });

/** Where the pupils go. @param {Plan} plan */
export const classAddress = (plan) =>
  withQuery(plan.aim === "chance" ? "/lab" : "/learn", {
    ...rulesQuery(plan.rules),
    ...(inPairs(plan) && { pairs: "1" }),
  });

/** Why some rules make no game, and the way out, or else nothing. @param {Rules} rules */
export async function faultIn(rules) {
  const { problem } = await tryTable({ format: "rounds", rules, seats: [{ name: "A" }] });
  return problem ? objection(problem, rules) : "";
}

/**
 * Shows the plan that the address gives. One that is wrong goes back to the form, which says why.
 * @param {(plan: Plan) => Sheet} show
 */
export async function withSoundPlan(show) {
  await loadSettings();
  const [query, plan] = [asked(), planFrom(asked())];
  const wrong = mistakesInPlan(query).length || (await faultIn(plan.rules));
  return wrong ? withQuery("/teachers", query) : show(plan);
}
