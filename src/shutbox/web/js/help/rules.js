/** Every format, variant and house rule. */

import { loadSettings, WORDS } from "../box/house-rules.js";
import { card, link, numbered, p, terms } from "../kit/cards.js";
import { boot } from "../kit/dom.js";
import { described, named, t } from "../kit/strings.js";
import { explanation } from "./worked.js";

const TOPICS = /** @type {const} */ (["computers", "online"]);
const OTHER_RULES = /** @type {const} */ (["start", "first", "bust"]);

/** @param {Family} family @param {string[]} names */
const glossary = (family, names) =>
  terms(names.map((name) => [named(family, name), described(family, name)]));

/** @returns {Promise<Sheet>} */
export default async function rules() {
  const { variants, choices, formats: names } = await loadSettings();
  const formats = Object.keys(names).map((name) =>
    card(named("format", name), ...explanation(name)),
  );
  return {
    title: t("rules.title"),
    content: [
      p(t("rules.intro")),
      link(t("rules.set"), "/table", true),
      ...formats,
      card(named("variant", "two-rows"), ...explanation("two-rows")),
      card(t("rules.operations"), ...explanation("operations")),
      ...TOPICS.filter((topic) => topic !== "online" || !boot.site).map((topic) =>
        card(t(`rules.${topic}`), ...numbered(`rules.${topic}`).map(p)),
      ),
      card(t("rules.variants"), glossary("variant", Object.keys(variants))),
      ...WORDS.map((word) => card(t(`house.${word}`), glossary(`house.${word}`, choices[word]))),
      card(
        t("rules.house"),
        terms(OTHER_RULES.map((name) => [t(`house.${name}`), t(`house.${name}.about`)])),
      ),
    ],
  };
}
