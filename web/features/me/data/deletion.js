/** Deleting all that is kept of a player, here and on the server. */

import { can } from "../../../hosts/abilities.js";
import { dropAllHeld } from "../../../hosts/device/games.js";
import { leftovers } from "../../../hosts/device/inherited-games.js";
import { card, p } from "../../../kit/cards/cards.js";
import { el } from "../../../kit/dom.js";
import { askingTwice } from "../../../kit/forms/asking-twice.js";
import { outcomeLine, reporting, withoutChoices } from "../../../kit/forms/forms.js";
import { Refusal, request } from "../../../kit/requests/requests.js";
import { note, notes } from "../../../kit/screens/address.js";
import { forgetEverything } from "../../../kit/storage/remembered.js";
import { t } from "../../../kit/text/strings.js";

/** @param {string} about @param {boolean} [onlyHere] The server has nothing that this device may delete. */
export function deletion(about, onlyHere = !can.keepGames) {
  const line = outcomeLine();
  /** @param {HTMLElement} choices */
  const erase = (choices) =>
    reporting(line, () =>
      withoutChoices(choices, line, async () => {
        const deleted = onlyHere || !(await hasIdentity()) ? "here" : "everywhere";
        if (!line.isConnected) return;
        // The browser's part comes first, so that no game is left to go up afterwards.
        dropAllHeld();
        forgetEverything();
        note({ home: "/", deleted, focus: "deleted", scrollY: 0 });
        if (deleted === "everywhere") await request("DELETE", "/me");
        // The page holds games in memory too, so it begins afresh.
        location.reload();
      }),
    )();
  const words = { ask: t("data.delete"), keep: t("data.delete.keep"), sure: t("data.delete.sure") };
  const ask = askingTwice(words, erase);
  return card(t("data.delete"), p(about), ask, line);
}

/** The server takes a deletion of nothing for done, which would pass for a real one. */
async function hasIdentity() {
  /** @type {MyGames} */
  const { me, signed_out } = await request("GET", "/me/games");
  if (signed_out && !me) throw new Refusal(403, { code: "signed-out" });
  return Boolean(me);
}

/** Says, once, how the deletion before this page's load went.
 * @param {boolean} [cutOff] The server still knows the player, so a reload stopped its part. */
export function confirmation(cutOff = false) {
  const { deleted } = notes();
  if (!deleted) return false;
  note({ deleted: undefined });
  const how = cutOff ? "cut-off" : leftovers().length ? "but-shared" : deleted;
  const words = t(`data.deleted.${how}`);
  return card(null, el("p", { id: "deleted", tabindex: -1 }, words));
}
