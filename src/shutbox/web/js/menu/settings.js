import { autoShut, fast, quick, waitForTap } from "../box/preferences.js";
import { reloadInPlace } from "../kit/address.js";
import { card, toggle } from "../kit/cards.js";
import { boot } from "../kit/dom.js";
import { choices } from "../kit/forms.js";
import { remembered } from "../kit/memory.js";
import { allAnswered, request } from "../kit/requests.js";
import { soundOn } from "../kit/sound.js";
import { capitalised, language, t } from "../kit/strings.js";

const SWITCHES = { sound: soundOn, quick, autoShut, wait: waitForTap, fast };
const YEAR = 365 * 24 * 3600;

/** With no server, language.js reads this. */
const siteLanguage = remembered("language", "");

/** @returns {Sheet} */
export default function settings() {
  const switches = /** @type {(keyof typeof SWITCHES)[]} */ (Object.keys(SWITCHES)).map((name) =>
    toggle(`settings.${name}`, SWITCHES[name].get(), SWITCHES[name].set),
  );
  const choice = { id: "language", among: boot.languages, chosen: language };
  const picker = choices(t("settings.language"), { ...choice, label: ownName, choose: speak });
  picker.classList.add("paired");
  return { title: t("nav.settings"), content: [card(null, picker), card(null, ...switches)] };
}

/** @param {string} code */
function ownName(code) {
  return capitalised(new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code);
}

/** A cookie lets the server send the next page in that language from the start. That page sets the
 * cookie again, which makes it last in Safari. @param {string} code */
async function speak(code) {
  if (boot.site) {
    siteLanguage.set(code);
    return reloadInPlace(true);
  }
  await request("GET", "/health");
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `language=${code}; path=/; max-age=${YEAR}; samesite=lax`;
  await allAnswered();
  reloadInPlace(true);
}
