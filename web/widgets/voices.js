/** The browser's voices for the page's language, and which of them reads aloud. */

import { remembered } from "../kit/storage/remembered.js";
import { language } from "../kit/text/strings.js";

/** By language, the `voiceURI` that was picked in the settings. */
const picks = remembered("voices", /** @type {Record<string, string>} */ ({}));

/** Apple's joke voices and robotic ones. Safari gives their ids, but Chrome only names, which it translates. */
const ODD_ID = /com\.apple\.(eloquence|speech\.synthesis\.voice\.(?!Alex)[A-Z])/;
const ODD_NAMES = [
  "Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Deranged,Good News,Hysterical,Jester,Organ",
  "Pipe Organ,Princess,Superstar,Trinoids,Whisper,Wobble,Zarvox,Fred,Junior,Kathy,Ralph",
  "Eddy,Flo,Grandma,Grandpa,Jacques,Reed,Rocko,Sandy,Shelley",
  "Bonnes nouvelles,Bouffon,Bulles,Cloches,Mauvaises nouvelles,Murmure,Orgue,Trinoïdes,Violoncelles",
  "Buenas noticias,Bufón,Burbujas,Campanas,Malas noticias,Órgano,Superestrella,Susurro,Violonchelos",
].flatMap((names) => names.split(","));

/** @param {SpeechSynthesisVoice} voice */
const isOdd = ({ name, voiceURI }) =>
  ODD_ID.test(voiceURI) || ODD_NAMES.includes(name.split(" (")[0]);

/** Android writes "en_GB". @param {string} tag */
const partsOf = (tag) => tag.toLowerCase().split(/[-_]/);

/** The browser's region for this language, or failing that for any. */
function ownRegion() {
  const tags = navigator.languages.map(partsOf).filter(([, region]) => region);
  return (tags.find(([spoken]) => spoken === language) ?? tags[0])?.[1];
}

/** Best first. */
export function voices() {
  const [region, usual] = [ownRegion(), new Intl.Locale(language).maximize().region];
  /** Each merit outweighs all that follow it. @param {SpeechSynthesisVoice} voice */
  function merit(voice) {
    const [, its = ""] = partsOf(voice.lang);
    const merits = [!isOdd(voice), its === region, voice.default, its.toUpperCase() === usual];
    return merits.reduce((sofar, has) => 2 * sofar + (has ? 1 : 0), 0);
  }
  return (window.speechSynthesis?.getVoices() ?? [])
    .filter(({ lang }) => partsOf(lang)[0] === language)
    .sort((a, b) => merit(b) - merit(a));
}

export const pickedVoice = () =>
  voices().find(({ voiceURI }) => voiceURI === picks.get()[language]);

/** @param {string} voiceURI Empty for the usual voice. */
export const pickVoice = (voiceURI) => picks.set({ ...picks.get(), [language]: voiceURI });

/** It is on the device, since the others send their words away. */
export const usualVoice = () => voices().find((voice) => voice.localService);

/** @param {() => void} listener @param {AbortSignal} signal */
export const onVoices = (listener, signal) =>
  window.speechSynthesis?.addEventListener?.("voiceschanged", listener, { signal });
