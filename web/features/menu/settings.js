import { speed } from "../../box/preferences.js";
import { opensWithoutServer } from "../../hosts/abilities.js";
import { boot } from "../../kit/boot.js";
import { card, link, p, toggle } from "../../kit/cards/cards.js";
import { byId, setText } from "../../kit/dom.js";
import { choices, outcomeLine } from "../../kit/forms/forms.js";
import { because } from "../../kit/requests/causes.js";
import { allAnswered, connection, isInReach } from "../../kit/requests/requests.js";
import { reloadInPlace } from "../../kit/screens/address.js";
import { languagePrefix } from "../../kit/screens/links.js";
import { isOffered } from "../../kit/screens/routes.js";
import { soundOn } from "../../kit/sound.js";
import { chooseLanguage } from "../../kit/text/language-choice.js";
import { capitalised, language, t } from "../../kit/text/strings.js";
import { voiceCard } from "./voice-card.js";

const SPEEDS = /** @type {const} */ (["relaxed", "usual", "quick"]);

/** @returns {Sheet} */
export default function settings() {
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
  const data = isOffered("/me/data") && link(t("me.data"), "/me/data", true);
  const voice = voiceCard();
  return {
    title: t("nav.settings"),
    content: [
      card(null, picker, line),
      speedCard(),
      card(null, toggle("settings.sound", soundOn.get(), soundOn.set)),
      voice.node,
      data,
    ],
    whileShown: voice.whileShown,
  };
}

function speedCard() {
  const about = p(t(`speed.${speed.get()}.about`));
  const picker = choices(t("settings.speed"), {
    id: "speed",
    among: SPEEDS,
    label: (name) => t(`speed.${name}`),
    chosen: speed.get(),
    choose(name) {
      speed.set(name);
      setText(about, t(`speed.${name}.about`));
    },
  });
  picker.classList.add("headed");
  return card(null, picker, about);
}

/** @param {string} code */
function ownName(code) {
  return capitalised(new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code);
}

/** Loads the page anew in that language. This returns only if that can't be done, with why.
 * @param {string} code @returns {Promise<Cause>} */
async function speak(code) {
  const inReach = await isInReach();
  if (!inReach && !opensWithoutServer()) return connection.cause;
  if (!chooseLanguage(code)) return "cookies";
  if (inReach) await allAnswered();
  // The address may name a language, which would outrank the choice.
  const address = new URL(location.href);
  address.pathname = address.pathname.slice(languagePrefix.length) || "/";
  address.searchParams.delete("language");
  history.replaceState(history.state, "", address);
  return reloadInPlace(true);
}
