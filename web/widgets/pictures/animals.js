/** The animals that a class's tablets go by, such as "red-fox". Each is drawn in a square of 48. */

import { svg } from "../../kit/cards/cards.js";
import { named, t } from "../../kit/text/strings.js";

/** @param {number} x @param {number} y @param {number} across */
const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;

/** An oval on each side of the middle. @param {number} out @param {number} y @param {number} across */
const both = (out, y, across, down = across) =>
  oval(24 - out, y, across, down) + oval(24 + out, y, across, down);

/** @param {number} y */
const eyes = (y, out = 6) => both(out, y, 1.7);

/** @param {number} y */
const smile = (y) => `M24 ${y}v3m-4 1q4 2 4-1q0 3 4 1`;

/** From the back to the front. `coat` has the animal's colour.
 * @type {Record<string, ["coat" | "pale" | "beak" | "ink" | "line", string][]>} */
const DRAWINGS = {
  fox: [
    ["coat", "M7 4l12 9h10l12-9v17l4 7-21 16L3 28l4-7z"],
    ["pale", "M3 28q15-2 21 16q6-18 21-16L24 44z"],
    ["ink", eyes(24, 7) + oval(24, 42, 2.6)],
  ],
  bear: [
    ["coat", both(13, 12, 7)],
    ["coat", oval(24, 27, 18, 17)],
    ["pale", oval(24, 33, 8, 7)],
    ["ink", eyes(23, 7) + oval(24, 30, 3, 2)],
    ["line", smile(31)],
  ],
  rabbit: [
    ["coat", both(7, 14, 5, 12)],
    ["pale", both(7, 14, 1.6, 7)],
    ["coat", oval(24, 33, 14, 12)],
    ["ink", eyes(31) + oval(24, 35, 1.8, 1.2)],
    ["line", smile(35)],
  ],
  lion: [
    ["coat", "M24 2l6 5 8-1 1 8 7 4-3 6 3 7-7 4-1 7-8-1-6 5-6-5-8 1-1-7-7-4 3-7-3-6 7-4 1-8 8 1z"],
    ["pale", oval(24, 25, 12, 13)],
    ["ink", `${eyes(21, 5)}M21 26h6l-3 4z`],
    ["line", smile(29)],
  ],
  dog: [
    ["coat", oval(24, 25, 14, 18)],
    ["coat", "M16 8Q2 7 3 28q7 6 11-8zM32 8q14-1 13 20q-7 6-11-8z"],
    ["beak", "M21 37v5a3 3 0 0 0 6 0v-5z"],
    ["pale", oval(24, 32, 8, 6)],
    ["ink", eyes(21, 5) + oval(24, 29, 3.4, 2.4)],
    ["line", smile(30)],
  ],
  elephant: [
    ["coat", both(13, 20, 9.5, 13)],
    ["coat", "M19 30a12 13 0 1 1 10 0v6q0 4 6 2l1 6q-17 4-17-8z"],
    ["ink", eyes(18, 5)],
    ["line", "M22 27h4m-4 4h4"],
  ],
  monkey: [
    ["pale", both(17, 24, 5.5)],
    ["coat", oval(24, 24, 16, 18)],
    ["pale", "M24 17c-9-8-15 5-9 10c-6 17 24 17 18 0c6-5 0-18-9-10z"],
    ["ink", eyes(22, 5) + both(1.6, 28, 0.6)],
    ["line", "M19 32q5 5 10 0"],
  ],
  penguin: [
    ["beak", both(7, 44, 5, 2.4)],
    ["coat", "M12 20L4 35l8-2q2 10 12 10t12-10l8 2-8-15Q36 3 24 3T12 20z"],
    ["pale", "M24 14c-7-9-10 3-7 9c-6 23 20 23 14 0c3-6 0-18-7-9z"],
    ["beak", "M20 19h8l-4 5z"],
    ["ink", both(4, 16, 1.2)],
  ],
  fish: [
    ["coat", "M34 24l11-10v20zM16 14l10-8 3 11zM19 35l7 7 2-11z"],
    ["coat", "M3 24q17-24 34 0q-17 24-34 0z"],
    ["ink", oval(12, 22, 1.8)],
    ["line", "M18 17q4 7 0 14m7-11q2 4 0 8"],
  ],
  cat: [
    ["coat", "M8 5l11 8q5-1 10 0l11-8 1 20q2 18-17 18T7 25z"],
    ["ink", `${both(7, 25, 1.5, 2.4)}M22 30h4l-2 2z`],
    ["line", `${smile(31)}M13 31L2 29m11 6L3 38m32-7 11-2m-11 6 10 3`],
  ],
  owl: [
    ["coat", "M8 4l9 5q7-2 14 0l9-5v24q0 17-16 17T8 28z"],
    ["pale", both(7.5, 19, 7)],
    ["beak", "M21 24h6l-3 7z"],
    ["ink", both(7.5, 19, 2.6)],
    ["line", "M15 34q3 3 6 0m6 0q3 3 6 0"],
  ],
  hedgehog: [
    ["coat", "M14 39l-3-16 3-9 4 3 3-9 5 6 6-7 2 8 8-2-2 8 6 4-5 4 4 9z"],
    ["pale", "M3 34l10-9q10 2 9 14H12z"],
    ["ink", oval(14, 31, 1.4) + oval(3.5, 34, 1.8)],
    ["line", "M20 39v4m15-4v4M26 24l3-4m3 10 4-3"],
  ],
  crab: [
    ["line", "M13 27l-5-9m27 9 5-9M11 33l-8 3m10 1-6 6m30-10 8 3m-10 1 6 6M20 23v-5m8 5v-5"],
    ["coat", `${oval(24, 31, 15, 9)}M6 5a7 7 0 1 0 7 1l-4 7zM42 5a7 7 0 1 1-7 1l4 7z`],
    ["pale", both(4, 17, 3)],
    ["ink", both(4, 17, 0.8)],
    ["line", "M19 31q5 5 10 0"],
  ],
  octopus: [
    [
      "coat",
      "M12 27a14 14 0 1 1 24 0q4 6 10 4q0 8-11 4q1 5 5 8q-9 3-11-7q-1 9-5 10q-4-1-5-10q-2 10-11 7q4-3 5-8q-11 4-11-4q6 2 10-4z",
    ],
    ["ink", eyes(19, 5)],
    ["line", "M20 25q4 4 8 0"],
  ],
  bird: [
    ["line", "M21 37v8m-3 0h5m6-8v8m-3 0h5"],
    ["beak", "M10 12l-8 4 8 4z"],
    ["coat", "M9 16a10 10 0 0 1 20 1q7 3 17-3q0 24-22 24Q8 38 9 16z"],
    ["ink", oval(16, 14, 1.7)],
    ["line", "M20 24q7 12 16 0"],
  ],
};

/** @param {string} animal */
export function animalName(animal) {
  const [colour, kind] = animal.split("-");
  return t("animal.name", { colour: named("animal", colour), kind: named("animal", kind) });
}

/** A picture only, so its name must stand beside it. @param {string} animal */
export function animalPicture(animal) {
  const [colour, kind] = animal.split("-");
  const parts = DRAWINGS[kind].map(([part, d]) => svg("path", { "data-part": part, d }));
  const frame = {
    class: "animal",
    "data-colour": colour,
    viewBox: "-2 -2 52 52",
    "aria-hidden": "true",
  };
  return svg("svg", frame, ...parts);
}
