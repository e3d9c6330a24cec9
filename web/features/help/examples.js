/** Boxes and games that are best learnt from one throw. */

import { list, numbered, p } from "../../kit/cards/cards.js";
import { t } from "../../kit/text/strings.js";
import { sketch } from "../../widgets/sketch.js";

const THROWS = {
  "two-rows": { tiles: 9, rows: 2, picked: [3, 16], dice: [6, 4] },
  operations: { tiles: 12, picked: [12], dice: [3, 4] },
  race: { tiles: 10, open: [2, 5, 9], picked: [2, 5], dice: [3, 4] },
  "first-to": { tiles: 9, open: [1, 5, 9], dice: [3, 4] },
};

/** @param {string} topic @returns {topic is keyof typeof THROWS} */
const hasThrow = (topic) => topic in THROWS;

/** A box or a format: its rules, any worked throw, and our own choices. @param {string} topic */
export function explanation(topic) {
  const ours = numbered(`rules.${topic}.ours`).map((rule) => t("rules.ours", { rule }));
  return [
    ...numbered(`rules.${topic}`).map(p),
    ...(hasThrow(topic) ? [sketch(THROWS[topic]), p(t(`rules.${topic}.worked`))] : []),
    ours.length > 0 && list("ul", ours),
  ];
}
