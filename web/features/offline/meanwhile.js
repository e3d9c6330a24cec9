/** While a game waits for the server, the strip that says so offers another on the device. */

import { PACE } from "../../box/pace.js";
import { level } from "../../box/preferences.js";
import { inPlay, inView, state } from "../../box/sitting.js";
import { parked, unfinished } from "../../hosts/bookmarks.js";
import { isOnDevice } from "../../hosts/host.js";
import { byId, el, sleep } from "../../kit/dom.js";
import { go } from "../../kit/screens/router.js";
import { t } from "../../kit/text/strings.js";

const strip = byId("notice");

const leave = inPlay(({ game, mode }) => {
  if (game.id && game.id === unfinished.get()) parked.set(game.id);
  return mode.meanwhile ? mode.meanwhile(game) : go(`/match/${game.level ?? level.get()}`);
});

let leaving = false;

/** The strip stays for the length of a double tap, or the second would land on the next screen. */
async function onclick() {
  if (leaving) return;
  leaving = true;
  await sleep(PACE.doubleTap);
  leaving = false;
  leave(null);
}

/** Adds the button to the strip. It is removed whenever the strip's words change. */
export function offerAnotherGame() {
  const { sitting } = state;
  if (!sitting || !inView(sitting) || !strip.textContent || byId("meanwhile")) return;
  const { game, sending } = sitting;
  if (game.id ? isOnDevice(game.id) : !sending) return;
  strip.append(el("button", { id: "meanwhile", type: "button", onclick }, t("device.meanwhile")));
}

// If the button had the focus when it was removed, the main button takes it.
new MutationObserver((changes) => {
  const gone = changes.some(({ removedNodes }) => [...removedNodes].some((node) => "id" in node));
  if (gone && document.activeElement === document.body) byId("main").focus();
}).observe(strip, { childList: true });
