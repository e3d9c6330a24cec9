import { DROP_OUT } from "./formats/drop-out.js";
import { FIRST_TO } from "./formats/first-to.js";
import { LONG } from "./formats/long.js";
import { MATCH } from "./formats/match.js";
import { RACE } from "./formats/race.js";
import { ROUNDS } from "./formats/rounds.js";
import { STAKE } from "./formats/stake.js";
import { Refused } from "./refusals.js";

export const FORMATS = [MATCH, DROP_OUT, ROUNDS, STAKE, LONG, RACE, FIRST_TO];

/** @param {string} name */
export function formatNamed(name) {
  const format = FORMATS.find((each) => each.name === name);
  if (!format) throw new Refused("bad-input");
  return format;
}
