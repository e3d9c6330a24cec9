/** How each format's scores are shown. Nothing else on the page asks which format it has. */

/** @type {Traits} */
const USUAL = { score: "total", medal: "total", penalties: true };

/** @type {Record<string, Traits>} */
const TRAITS = {
  stake: { score: "chips", medal: "chips", penalties: true },
  long: { score: "to-go", medal: "rounds", penalties: false },
};

/** @param {Game} game */
export const traitsOf = ({ format }) => TRAITS[format] ?? USUAL;
