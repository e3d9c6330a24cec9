/** The choice of the voice that reads a lesson aloud. */

import { card, p } from "../../kit/cards/cards.js";
import { labelled, redraw, select } from "../../kit/forms/forms.js";
import { t } from "../../kit/text/strings.js";
import { onVoices, pickedVoice, pickVoice, usualVoice, voices } from "../../widgets/voices.js";

/** The mark comes first, where a narrow list can't cut it off. @param {SpeechSynthesisVoice} [voice] */
function label(voice) {
  if (!voice) return t(usualVoice() ? "settings.voice.usual" : "settings.voice.none");
  const name = `${voice.name} · ${voice.lang}`;
  return voice.localService ? name : t("settings.voice.online", { name });
}

/** It is hidden until the browser has a voice, and some list theirs late. */
export function voiceCard() {
  const node = card(null);
  function draw() {
    const [all, picked] = [voices(), pickedVoice()];
    const picker = select({
      id: "voice",
      among: [undefined, ...all],
      label,
      chosen: all.find(({ voiceURI }) => voiceURI === picked?.voiceURI),
      choose: (voice) => pickVoice(voice?.voiceURI ?? ""),
    });
    node.hidden = !all.length;
    redraw(node, [
      labelled(t("settings.voice"), picker, t("settings.voice.about")),
      all.some((voice) => !voice.localService) && p(t("settings.voice.online.about")),
    ]);
  }
  draw();
  return { node, whileShown: (/** @type {AbortSignal} */ signal) => onVoices(draw, signal) };
}
