/** Every format, variant and house rule. */

import { loadSettings, WORDS } from "../box/house-rules.js";
import { card, list, numbered, p, terms } from "../kit/cards.js";
import { described, named, t } from "../kit/strings.js";

const TOPICS = /** @type {const} */ (["computers", "online"]);
const OTHER_RULES = /** @type {const} */ (["start", "first", "bust"]);

/** @param {Family} family @param {string[]} names */
const glossary = (family, names) =>
  terms(names.map((name) => [named(family, name), described(family, name)]));

/** @returns {Promise<Sheet>} */
export default async function rules() {
  const { variants, choices, formats: names } = await loadSettings();
  const formats = Object.keys(names).map((name) => {
    const ours = numbered(`rules.${name}.ours`).map((rule) => t("rules.ours", { rule }));
    return card(
      named("format", name),
      ...numbered(`rules.${name}`).map(p),
      ours.length > 0 && list("ul", ours),
    );
  });
  return {
    title: t("rules.title"),
    content: [
      p(t("rules.intro")),
      ...formats,
      ...TOPICS.map((topic) => card(t(`rules.${topic}`), p(t(`rules.${topic}.1`)))),
      card(t("rules.variants"), glossary("variant", Object.keys(variants))),
      ...WORDS.map((word) => card(t(`house.${word}`), glossary(`house.${word}`, choices[word]))),
      card(
        t("rules.house"),
        terms(OTHER_RULES.map((name) => [t(`house.${name}`), t(`house.${name}.about`)])),
      ),
    ],
  };
}
