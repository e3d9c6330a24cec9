import { request } from "../api.js";
import { boot } from "../dom.js";
import { reloadAfresh } from "../fresh.js";
import { memory, remember } from "../memory.js";
import { card, toggle } from "../parts/cards.js";
import { choices } from "../parts/forms.js";
import { state, update } from "../state.js";
import { language, t } from "../strings.js";

const SWITCHES = /** @type {const} */ (["sound", "autoShut", "fast"]);
const YEAR = 365 * 24 * 3600;

/** @returns {Sheet} */
export default function settings() {
  const switches = SWITCHES.map((name) =>
    toggle(`settings.${name}`, memory[name], (on) => {
      remember({ [name]: on });
      update(state.sitting);
    }),
  );
  return { title: t("nav.settings"), content: [card(null, languages()), card(null, ...switches)] };
}

/** Each in its own words. A cookie lets the server send the next page in it from the start. */
function languages() {
  /** @type {[string, string][]} */
  const options = boot.languages.map((code) => {
    const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
    return [code, name[0].toUpperCase() + name.slice(1)];
  });
  const picker = choices(t("settings.language"), options, language, async (code) => {
    await request("GET", "/health");
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
    document.cookie = `language=${code}; path=/; max-age=${YEAR}; samesite=lax`;
    reloadAfresh();
  });
  picker.classList.add("paired");
  return picker;
}
