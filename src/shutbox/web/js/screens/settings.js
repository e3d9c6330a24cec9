import { memory, remember } from "../memory.js";
import { card, toggle } from "../parts/cards.js";
import { state, update } from "../state.js";
import { t } from "../strings.js";

const SWITCHES = /** @type {const} */ (["sound", "autoShut", "fast"]);

/** @returns {Sheet} */
export default function settings() {
  const switches = SWITCHES.map((name) =>
    toggle(`settings.${name}`, memory[name], (on) => {
      remember({ [name]: on });
      update(state.sitting);
    }),
  );
  return { title: t("nav.settings"), content: [card(null, ...switches)] };
}
