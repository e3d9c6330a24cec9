import { autoShut, fast, quick, waitForTap } from "../box/preferences.js";
import { reloadInPlace } from "../kit/address.js";
import { card, link, toggle } from "../kit/cards.js";
import { because } from "../kit/causes.js";
import { boot, byId } from "../kit/dom.js";
import { choices, outcomeLine } from "../kit/forms.js";
import { remembered } from "../kit/memory.js";
import { allAnswered, connection, isInReach } from "../kit/requests.js";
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
  const line = outcomeLine();
  /** @param {string} code */
  async function choose(code) {
    const cause = await speak(code);
    Object.assign(byId(`language-${language}`), { checked: true }).focus();
    Object.assign(line, {
      className: "problem",
      textContent: because(cause, "settings.language.kept"),
    });
  }
  const picker = choices(t("settings.language"), { ...choice, label: ownName, choose });
  picker.classList.add("paired", "headed");
  const data = !boot.site && link(t("me.data"), "/me/data", true);
  return {
    title: t("nav.settings"),
    content: [card(null, picker, line), card(null, ...switches), data],
  };
}

/** @param {string} code */
function ownName(code) {
  return capitalised(new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code);
}

/** A cookie lets the server send the next page in that language from the start. That page sets the
 * cookie again, which makes it last in Safari. This returns only if that can't be done, with why.
 * @param {string} code @returns {Promise<Cause>} */
async function speak(code) {
  if (boot.site) {
    siteLanguage.set(code);
    return reloadInPlace(true);
  }
  if (!(await isInReach())) return connection.cause;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `language=${code}; path=/; max-age=${YEAR}; samesite=lax`;
  if (!document.cookie.includes(`language=${code}`)) return "cookies";
  await allAnswered();
  return reloadInPlace(true);
}
