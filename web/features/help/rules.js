/** Every format, variant and house rule. */

import { loadSettings } from "../../game/rules/settings.js";
import { can } from "../../hosts/abilities.js";
import { card, link, numbered, p, terms } from "../../kit/cards/cards.js";
import { described, named, t } from "../../kit/text/strings.js";
import { explanation } from "./examples.js";

const TOPICS = /** @type {const} */ (["computers", "online"]);

/** @param {Family} family @param {string[]} names */
const glossary = (family, names) =>
  terms(names.map((name) => [named(family, name), described(family, name)]));

/** @returns {Promise<Sheet>} */
export default async function rules() {
  const { variants, rules: settings, formats: names } = await loadSettings();
  const worded = settings.filter(({ choices, many }) => choices.length && !many);
  const optional = settings.filter((each) => each.optional).map(({ name }) => name);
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
      ...TOPICS.filter((topic) => topic !== "online" || can.playOnline).map((topic) =>
        card(t(`rules.${topic}`), ...numbered(`rules.${topic}`).map(p)),
      ),
      card(t("rules.variants"), glossary("variant", Object.keys(variants))),
      ...worded.map(({ name, choices }) =>
        card(named("house", name), glossary(`house.${name}`, choices)),
      ),
      card(t("rules.house"), glossary("house", optional)),
    ],
  };
}
