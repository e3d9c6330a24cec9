/** How each format's scores are shown. Nothing else on the page asks which format it has. */

/**
 * @typedef {object} FormatTraits
 * @property {"total" | "chips" | "points" | "to-go"} score What the slate's last column counts.
 * @property {"total" | "chips" | "points" | "rounds" | "throws"} medal What the winner's medal does.
 * @property {"fresh" | "shared" | "own"} boxes A fresh box for each turn, which can be told by its
 *   result alone; one box between the seats; or one that each seat keeps.
 */

/** @type {FormatTraits} */
const USUAL = { score: "total", medal: "total", boxes: "fresh" };

/** @type {Record<string, FormatTraits>} */
const TRAITS = {
  stake: { score: "chips", medal: "chips", boxes: "fresh" },
  "first-to": { score: "points", medal: "points", boxes: "fresh" },
  long: { score: "to-go", medal: "rounds", boxes: "shared" },
  race: { score: "to-go", medal: "throws", boxes: "own" },
};

/** @param {Pick<Game, "format">} game */
export const traitsOf = ({ format }) => TRAITS[format] ?? USUAL;

/** What the slate counts. Boxes that seats keep have no penalty until the end.
 * @param {Pick<Game, "format">} game @param {boolean} over @returns {FormatTraits["score"]} */
export function countedAt(game, over) {
  const { score, boxes } = traitsOf(game);
  return boxes === "own" && over ? "total" : score;
}
