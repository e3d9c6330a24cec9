/** What is wrong with a form, said beneath the control last used: in view, and covering nothing. */

import { el } from "../dom.js";

const ROWS = ".setting, .choices, .seat, .switch";

export function objectionLine() {
  const line = el("p", { class: "problem objection", role: "status" });
  /** A control may be drawn anew, so it is known by its id. @type {{id: string, card: Element} | undefined} */
  let used;

  return {
    line,

    /** @param {HTMLElement} card */
    watch(card) {
      /** @param {Event} event */
      const note = ({ target }) => (used = { id: /** @type {Element} */ (target).id, card });
      for (const use of ["input", "change", "click"]) card.addEventListener(use, note, true);
      return card;
    },

    /** Moves the line to the control last used. A screen reader needs it there before its words come. */
    follow() {
      if (!used) return;
      const row = document.getElementById(used.id)?.closest(ROWS);
      if (line === (row ? row.nextSibling : used.card.lastChild)) return;
      line.textContent = "";
      if (row) row.after(line);
      else used.card.append(line);
    },

    /** @param {string} words */
    say(words) {
      line.textContent = words;
      if (words && used) line.scrollIntoView({ block: "nearest" });
    },
  };
}
