/** Every format, variant and house rule. */

import { loadSettings } from "../box/house-rules.js";
import { card, list, numbered, p, terms } from "../kit/cards.js";
import { t } from "../kit/strings.js";

/** @param {string} key @returns {[string, string]} */
const term = (key) => [t(key), t(`${key}.about`)];

/** @returns {Promise<Sheet>} */
export default async function rules() {
  const { variants, choices, formats: names } = await loadSettings();
  const formats = Object.keys(names).map((name) => {
    const ours = numbered(`rules.${name}.ours`).map((rule) => t("rules.ours", { rule }));
    return card(
      t(`format.${name}`),
      ...numbered(`rules.${name}`).map(p),
      ours.length > 0 && list("ul", ours),
    );
  });
  return {
    title: t("rules.title"),
    content: [
      p(t("rules.intro")),
      ...formats,
      ...["computers", "online"].map((topic) =>
        card(t(`rules.${topic}`), p(t(`rules.${topic}.1`))),
      ),
      card(
        t("rules.variants"),
        terms(Object.keys(variants).map((name) => term(`variant.${name}`))),
      ),
      ...Object.entries(choices).map(([setting, values]) =>
        card(
          t(`house.${setting}`),
          terms(values.map((value) => term(`house.${setting}.${value}`))),
        ),
      ),
      card(
        t("rules.house"),
        terms(["start", "first", "bust"].map((name) => term(`house.${name}`))),
      ),
    ],
  };
}
