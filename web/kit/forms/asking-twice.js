import { stack } from "../cards/cards.js";
import { button } from "./forms.js";

/**
 * A button for a step that can't be taken back. It asks again, and the answer that cancels takes
 * its place, so that a double tap does nothing.
 * @param {{ask: string, keep: string, sure: string}} words
 * @param {(choices: HTMLElement) => unknown} act @param {Child} [warning]
 */
export function askingTwice(words, act, warning = null) {
  /** @param {HTMLElement} from @param {HTMLElement} to @param {HTMLElement} focus */
  const swap = (from, to, focus) => {
    from.replaceWith(to);
    focus.focus();
  };
  /** @type {HTMLElement} */
  const ask = button(words.ask, () => swap(ask, sure, keep), true);
  const keep = button(words.keep, () => swap(sure, ask, ask));
  /** @type {HTMLElement} */
  const sure = stack(
    keep,
    warning,
    button(words.sure, () => act(sure), true),
  );
  return ask;
}
