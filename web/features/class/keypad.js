/** Where a pupil gives the six digits on the projector. The last one joins, so nothing needs reading. */

import { card } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { button, outcomeLine, reporting } from "../../kit/forms/forms.js";
import { go } from "../../kit/screens/router.js";
import { t } from "../../kit/text/strings.js";
import { join } from "./joining.js";

const DIGITS = 6;

/** @returns {Sheet} */
export default function keypad() {
  const line = outcomeLine();
  // The keys below stand in for a tablet's own keyboard, which would cover them.
  /** @type {HTMLInputElement} */
  const input = el("input", {
    id: "class-code",
    inputmode: "none",
    autocomplete: "off",
    placeholder: "•".repeat(DIGITS),
    "aria-label": t("class.code"),
    oninput: () => typed(input.value),
  });
  const send = reporting(line, tryCode);

  /** On a bad line the code may be corrected before its refusal comes. @returns {Promise<void>} */
  async function tryCode() {
    const code = input.value;
    try {
      await join(code);
    } catch (error) {
      if (input.value !== code) return input.value.length === DIGITS ? tryCode() : undefined;
      input.value = "";
      input.setAttribute("aria-invalid", "true");
      throw error;
    }
    if (input.isConnected) await go(`/class/${code}`, true);
  }

  /** @param {string} text */
  function typed(text) {
    input.value = text.normalize("NFKC").replace(/\D/g, "").slice(0, DIGITS);
    input.removeAttribute("aria-invalid");
    line.textContent = "";
    if (input.value.length === DIGITS) send();
  }

  const keys = [..."1234567890"].map((digit) => button(digit, () => typed(input.value + digit)));
  const back = button("←", () => typed(input.value.slice(0, -1)), true);
  back.setAttribute("aria-label", t("class.code.back"));
  return {
    title: t("class.code"),
    content: [card(null, input, el("div", { class: "keys" }, ...keys, back), line)],
    whileShown(signal) {
      addEventListener("keydown", ({ key }) => /^(\d|Backspace)$/.test(key) && input.focus(), {
        signal,
      });
    },
  };
}
