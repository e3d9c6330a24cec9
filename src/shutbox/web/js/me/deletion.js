/** Deleting all that is kept of a player, here and on the server. */

import { dropAllHeld } from "../box/device-games.js";
import { note, notes } from "../kit/address.js";
import { card, p, stack } from "../kit/cards.js";
import { boot, el } from "../kit/dom.js";
import { button, outcomeLine, reporting } from "../kit/forms.js";
import { forgetEverything } from "../kit/memory.js";
import { Refusal, request } from "../kit/requests.js";
import { t } from "../kit/strings.js";

/** @param {string} about @param {boolean} [onlyHere] The server has nothing that this device may delete. */
export function deletion(about, onlyHere = Boolean(boot.site)) {
  const line = outcomeLine();
  const erase = reporting(line, async () => {
    const deleted = onlyHere ? "here" : await deleteOnServer();
    dropAllHeld();
    forgetEverything();
    // The page holds games in memory too, so it begins afresh.
    note({ home: "/", deleted, focus: "deleted", scrollY: 0 });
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

async function deleteOnServer() {
  // The server takes a deletion of nothing for done, which would pass for a real one.
  /** @type {MyGames} */
  const { me, signed_out } = await request("GET", "/me/games");
  if (signed_out) throw new Refusal(403, { code: "signed-out" });
  if (me) await request("DELETE", "/me");
  return me ? "everywhere" : "here";
}

/** Says, once, that the deletion before this page's load is done. */
export function confirmation() {
  const { deleted } = notes();
  if (!deleted) return false;
  note({ deleted: undefined });
  return card(null, el("p", { id: "deleted", tabindex: -1 }, t(`data.deleted.${deleted}`)));
}
