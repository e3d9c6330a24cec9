import { p } from "../kit/cards/cards.js";
import { askingTwice } from "../kit/forms/asking-twice.js";
import { reporting, withoutChoices } from "../kit/forms/forms.js";

/**
 * A button for a request that can't be taken back. It asks twice, and once the request is on its way
 * it no longer offers to cancel.
 * @param {{ask: string, keep: string, sure: string, warning: string}} words
 * @param {HTMLElement} line @param {() => Promise<unknown>} work
 */
export const forGood = (words, line, work) =>
  askingTwice(
    words,
    (choices) => reporting(line, () => withoutChoices(choices, line, work))(),
    p(words.warning),
  );
