/** While a game waits for the server, the strip that says so offers another on the device. */

import { byId, el } from "../kit/dom.js";
import { go } from "../kit/router.js";
import { t } from "../kit/strings.js";
import { isOnDevice } from "./host.js";
import { level } from "./preferences.js";
import { inPlay, inView, state } from "./sitting.js";

const onclick = inPlay(({ game, mode }) =>
  mode.meanwhile ? mode.meanwhile(game) : go(`/match/${game.level ?? level.get()}`),
);

/** It goes with the strip's words. */
export function offer() {
  const [{ sitting }, strip] = [state, byId("notice")];
  if (!sitting || !inView(sitting) || !strip.textContent || byId("meanwhile")) return;
  const { game, sending } = sitting;
  if (game.id ? isOnDevice(game.id) : !sending) return;
  strip.append(el("button", { id: "meanwhile", type: "button", onclick }, t("device.meanwhile")));
}
