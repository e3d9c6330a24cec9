/** A refusal has the server's code but no sentence, since the page has words for each code. */
export class Refused extends Error {
  /** @param {string} code */
  constructor(code) {
    super(code);
    this.code = code;
  }
}

/** @param {unknown} fault @param {string} code */
export function refuseIf(fault, code) {
  if (fault) throw new Refused(code);
}

/** @param {number} value @param {number} lowest @param {number} highest */
export const requireNumber = (value, lowest, highest) =>
  refuseIf(!Number.isInteger(value) || value < lowest || value > highest, "bad-settings");

/** Where a fault is an ordinary answer. @param {unknown} error */
export function asProblem(error) {
  if (error instanceof Refused) return { code: error.code, detail: "" };
  throw error;
}
