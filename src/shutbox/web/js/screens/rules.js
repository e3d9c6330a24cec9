/** Every format, variant and house rule. */

import { request } from "../api.js";
import { card, list, numbered, p, terms } from "../parts/cards.js";
import { CHOICES, FORMATS } from "../parts/house-rules.js";
import { loadStrings, t } from "../strings.js";

/** @param {string} key @returns {[string, string]} */
const term = (key) => [t(key), t(`${key}.about`)];

/** @returns {Promise<Sheet>} */
export default async function rules() {
  const [variants] = await Promise.all([request("GET", "/variants"), loadStrings("house-rules")]);
  const formats = FORMATS.map((name) => {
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
      ...Object.entries(CHOICES).map(([setting, values]) =>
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
