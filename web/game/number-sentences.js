/** A throw's sum, as a class writes it. */

import { SIGNS } from "./throws.js";

/** As in "5 − 3", never split over two lines. @param {{operation: Operation, numbers: number[]}} sum */
export const written = ({ operation, numbers }) => numbers.join(`\u00a0${SIGNS[operation]}\u00a0`);

/** As in "5 − 3 = 2". @param {Sum} sum */
export const solved = (sum) => `${written(sum)}\u00a0=\u00a0${sum.total}`;
