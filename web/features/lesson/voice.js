/** Reading aloud, where the browser has a voice for the language. */

import { svg } from "../../kit/cards/cards.js";
import { byId, el } from "../../kit/dom.js";
import { remembered } from "../../kit/storage/remembered.js";
import { t } from "../../kit/text/strings.js";
import { onVoices, pickedVoice, usualVoice } from "../../widgets/voices.js";

const aloud = remembered("aloud", false);
const WORDS = /** @type {const} */ ({
  "+": "add",
  "−": "subtract",
  "×": "multiply",
  "÷": "divide",
  "=": "equals",
});
const UNHURRIED = 0.9;

const voice = () => pickedVoice() ?? usualVoice();

/** Voices skip some signs, or read them as punctuation. @param {string} text */
const inWords = (text) =>
  Object.entries(WORDS).reduce(
    (sofar, [sign, word]) => sofar.replaceAll(sign, t(`lesson.say.${word}`)),
    text,
  );

/** The switch, and a way to give it the words that are now on show. @param {AbortSignal} signal */
export function reader(signal) {
  let words = "";
  const hush = () => window.speechSynthesis?.cancel();
  function speak() {
    const speaker = aloud.get() && voice();
    if (!speaker) return;
    hush();
    const utterance = new SpeechSynthesisUtterance(inWords(words));
    speechSynthesis.speak(
      Object.assign(utterance, { voice: speaker, lang: speaker.lang, rate: UNHURRIED }),
    );
  }
  const bubble = svg("path", { d: "M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12.5h5" });
  const icon = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, bubble);
  const button = el("button", { id: "aloud", type: "button" }, icon, t("lesson.aloud"));
  function draw() {
    button.hidden = !voice();
    button.setAttribute("aria-pressed", `${aloud.get()}`);
  }
  button.onclick = (event) => {
    if (event.detail) byId("main").focus();
    aloud.set(!aloud.get());
    draw();
    hush();
    speak();
  };
  draw();
  onVoices(draw, signal);
  signal.addEventListener("abort", hush);
  /** @param {string} text */
  function read(text) {
    if (text === words) return;
    words = text;
    speak();
  }
  return { button, read };
}
