/** Deleting all that is kept of a player, here and on the server. */

import { dropAllHeld } from "../box/device-games.js";
import { note } from "../kit/address.js";
import { card, p, stack } from "../kit/cards.js";
import { boot } from "../kit/dom.js";
import { button, outcomeLine, reporting } from "../kit/forms.js";
import { forgetEverything } from "../kit/memory.js";
import { request } from "../kit/requests.js";
import { t } from "../kit/strings.js";

/** @param {string} about */
export function deletion(about) {
  const line = outcomeLine();
  const erase = reporting(line, async () => {
    if (!boot.site) await request("DELETE", "/me");
    dropAllHeld();
    forgetEverything();
    note({ home: "/" });
    location.reload();
  });
  /** @param {HTMLElement} from @param {HTMLElement} to @param {HTMLElement} focus */
  const swap = (from, to, focus) => {
    from.replaceWith(to);
    focus.focus();
  };
  const ask = button(t("data.delete"), () => swap(ask, sure, keep), true);
  const keep = button(t("data.delete.keep"), () => swap(sure, ask, ask));
  // "Keep it" takes the first button's place, so that a double tap deletes nothing.
  const sure = stack(keep, button(t("data.delete.sure"), erase, true));
  return card(t("data.delete"), p(about), ask, line);
}
