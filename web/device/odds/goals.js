/** What a player wants from a box. */

import { Refused } from "../engine/refusals.js";

/** @type {Device.Goal} */
export const LOWEST = { kind: "lowest", target: 0 };
/** @type {Device.Goal} */
export const FASTEST = { kind: "fastest", target: 0 };

/** To finish ahead; among equal choices, to draw; then to leave little. @type {(penalty: number) => Device.Goal[]} */
export const beating = (penalty) => [
  { kind: "at-most", target: penalty - 1 },
  { kind: "exactly", target: penalty },
  LOWEST,
];

/** @param {string} name @returns {Device.Goal} */
export function goalNamed(name) {
  const found = /^(?:(lowest|shut|fastest)|at[-_ ]?most[:= ]*(\d{1,16}))$/.exec(
    name.trim().toLowerCase(),
  );
  if (!found) throw new Refused("bad-goal");
  const plain = [LOWEST, FASTEST].find(({ kind }) => kind === found[1]);
  return plain ?? { kind: "at-most", target: Number(found[2] ?? 0) };
}

/** What to minimise. A chance is negated. @param {Device.Goal} goal @param {number} penalty */
export function lossOf({ kind, target }, penalty) {
  if (kind === "at-most") return penalty <= target ? -1 : 0;
  if (kind === "exactly") return penalty === target ? -1 : 0;
  return penalty;
}
