/** What a class may practise, as `aim` names it in an address. */

import { rulesFrom, wordIn } from "./address.js";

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

export const EVERY_AIM = /** @type {Aim[]} */ (Object.keys(RULES));

/** @param {Aim} aim */
export const rulesFor = (aim) => rulesFrom(new URLSearchParams(RULES[aim]));

/** @param {URLSearchParams} query */
export const aimIn = (query, among = EVERY_AIM) =>
  among.find((name) => name === wordIn(query.get("aim")));

/** The rules of an address, whose own settings outrank its aim's. @param {URLSearchParams} query */
export function aimedRules(query) {
  const aim = aimIn(query);
  return rulesFrom(new URLSearchParams(`${query}&${aim ? RULES[aim] : ""}`));
}
