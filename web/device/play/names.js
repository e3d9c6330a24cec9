import { refuseIf } from "../engine/refusals.js";

const LONGEST_NAME = 24;
const PADDING = /[\p{Zs}\xad\u200b\u2060-\u2064\ufeff\u2800\u3164\uffa0]/u;
const CONTROLS = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const VISIBLE = /[^\p{C}\p{M}\p{Z}\u115f\u1160\u2800\u3164\uffa0]/u;

/** The name without the padding around it. @param {string} typed */
export function checkedName(typed) {
  const all = [...typed];
  const counts = all.map((character) => !PADDING.test(character));
  const kept = all.slice(counts.indexOf(true), counts.lastIndexOf(true) + 1);
  const name = kept.join("");
  const tooLong = kept.length > 8 * LONGEST_NAME || [...name.normalize()].length > LONGEST_NAME;
  refuseIf(tooLong, "name-too-long");
  refuseIf(CONTROLS.test(name), "name-controls");
  refuseIf(!VISIBLE.test(name), "name-empty");
  return name;
}
