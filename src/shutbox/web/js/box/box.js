/** The box as a screen: puts a game on the table, with the mode that plays it. */

import { boot, byId, setText } from "../kit/dom.js";
import { load } from "../kit/loading.js";
import { go } from "../kit/router.js";
import { home, SLOW } from "../kit/sheet.js";
import { t } from "../kit/strings.js";
import { drawButtons } from "./buttons.js";
import { drawDice } from "./dice.js";
import { server } from "./host.js";
import { pick, refresh, sitDown } from "./intents.js";
import { onKey } from "./keys.js";
import { keepPlace } from "./place.js";
import { drawRack, tileAt } from "./rack.js";
import { inPlay, state, update, views } from "./sitting.js";
import { drawSurround } from "./surround.js";
import { drawVerdict } from "./verdict.js";

const [table, rack] = [byId("table"), byId("rack")];

views.add((sitting, scene) => drawRack(rack, sitting, scene));
for (const view of [drawDice, drawVerdict, drawButtons, drawSurround]) views.add(view);

rack.onclick = inPlay((sitting, event) => pick(sitting, tileAt(rack, event.target)));
addEventListener("keydown", inPlay(onKey));
document.onvisibilitychange = inPlay((sitting) => document.hidden || refresh(sitting));

/** A game by its id, for the mode that its format has. @param {string} id */
export default async function gameAt(id) {
  return id === state.sitting?.game.id ? state.sitting : seating(await server.read(id));
}

/** @param {Game} game @param {object} [settings] @returns {Promise<Seating>} */
export async function seating(game, settings) {
  const { mode } = await load(boot.modes[game.format] ?? boot.modes.other);
  return { game, mode, host: server, settings };
}

/** Ends when another mode takes over, which clears this one's furniture away. */
let furnished = new AbortController();

/** @param {Mode} mode */
function furnish(mode) {
  furnished.abort();
  furnished = new AbortController();
  byId("slate").replaceChildren();
  const view = mode.furnish(furnished.signal);
  views.add(view);
  furnished.signal.addEventListener("abort", () => views.delete(view));
}

/** @type {Stage} */
export const box = {
  wait() {
    table.ariaBusy = "true";
    const slow = setTimeout(() => setText(byId("status"), t("status.loading")), SLOW);
    const handsOff = setTimeout(() => table.toggleAttribute("inert", true));
    return () => {
      for (const timer of [slow, handsOff]) clearTimeout(timer);
      table.inert = false;
    };
  },

  /** @param {Seating} seating */
  show(seating) {
    if (seating.game.status === "waiting") return go(`/games/${seating.game.id}/lobby`, true);
    const arriving = state.sitting || document.body.dataset.screen !== "box";
    document.body.dataset.screen = "box";
    document.title = t("title");
    home.address = location.pathname + location.search;
    if (seating.mode !== state.sitting?.mode) furnish(seating.mode);
    const sitting = seating === state.sitting ? state.sitting : sitDown(seating);
    keepPlace(sitting);
    table.ariaBusy = "false";
    update(sitting);
    if (arriving) byId("main").focus();
  },
};
