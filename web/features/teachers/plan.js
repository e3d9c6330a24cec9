/** What a teacher has chosen for a class. It lives in the address. */

import { mistakesIn, rulesFrom, rulesQuery, wordIn } from "../../game/rules/address.js";
import { loadSettings } from "../../game/rules/settings.js";
import { tryTable } from "../../hosts/advice.js";
import { asked, withQuery } from "../../kit/screens/address.js";
import { isOffered } from "../../kit/screens/routes.js";
import { objection } from "../../widgets/rules-form.js";

/**
 * The rules for each aim, as an address gives them. An operation stands alone and both dice are
 * always thrown, or a pupil could play a whole box without using it. Taking away lets a die
 * stand in for an answer that won't fit, or else every double would end the box.
 */
const RULES = {
  counting: "variant=junior",
  bonds: "cover=two",
  "taking-away": "tiles=5&cover=single&operations=subtract&one_die=never",
  "times-tables": "tiles=12&operations=multiply&one_die=never",
  chance: "",
};

/** @typedef {keyof typeof RULES} Aim */
/** @typedef {{aim?: Aim, rules: Rules, pairs: boolean}} Plan */

/** Chance is taught in the lab, which needs the server. */
export const AIMS = /** @type {Aim[]} */ (Object.keys(RULES)).filter(
  (aim) => aim !== "chance" || isOffered("/lab"),
);

/** @param {Aim} aim */
export const rulesFor = (aim) => rulesFrom(new URLSearchParams(RULES[aim]));

/** @param {Rules} rules */
const spelt = (rules) => withQuery("", rulesQuery(rules));

/** The aim that some rules serve. Any rules serve chance. @param {Rules} rules @param {Aim} [chosen] */
export const aimOf = (rules, chosen) =>
  chosen === "chance"
    ? chosen
    : AIMS.find((aim) => aim !== "chance" && spelt(rulesFor(aim)) === spelt(rules));

/** @param {URLSearchParams} query @returns {Plan} */
export function planFrom(query) {
  const aim = AIMS.find((name) => name === wordIn(query.get("aim")));
  const rules = rulesFrom(new URLSearchParams(`${query}&${aim ? RULES[aim] : ""}`));
  return { aim: aimOf(rules, aim), rules, pairs: query.get("pairs") === "1" };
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
