/** At a table with no hurry, tells whoever is next that it is their turn. */

import { nameOf } from "../../game/seats/names.js";
import { card } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { button } from "../../kit/forms/forms.js";
import { origin } from "../../kit/screens/links.js";
import { showNotice } from "../../kit/screens/notice.js";
import { reachWarning, share } from "../../kit/share.js";
import { t } from "../../kit/text/strings.js";

/** @param {Game} game @param {number} seat */
export async function nudge(game, seat) {
  const line = el("p");
  const words = t("nudge.text", { name: nameOf(game, seat) });
  await share(`${words} ${origin}/games/${game.id}`, line);
  const area = line.querySelector("textarea");
  if (area) showToCopy(line, area);
  else showNotice(line.textContent ?? "");
}

/** The box has no room for the text, so it lies on top.
 * @param {HTMLElement} line @param {HTMLTextAreaElement} area */
function showToCopy(line, area) {
  const done = button(t("nudge.done"), () => dialog.close());
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    {
      id: "nudge",
      "aria-label": t("button.nudge"),
      onclose: () => dialog.remove(),
      onkeydown: (/** @type {Event} */ event) => event.stopPropagation(),
    },
    card(null, line, reachWarning(), done),
  );
  document.body.append(dialog);
  dialog.showModal();
  area.select();
  addEventListener("popstate", () => dialog.close(), { once: true });
}
