/** @param {number} length */
export const oneTo = (length) => Array.from({ length }, (_, index) => index + 1);

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
