/** The box as a screen: puts a game on the table, with the mode that plays it. */

import { addressAt, setHome } from "../kit/address.js";
import { boot, byId, onResume, setText } from "../kit/dom.js";
import { setFittedText } from "../kit/fitting.js";
import { load } from "../kit/loading.js";
import { switchTo, troubleWatchers } from "../kit/notice.js";
import { connection, waitQuietly } from "../kit/requests.js";
import { go } from "../kit/router.js";
import { t } from "../kit/strings.js";
import { disableButtons, drawButtons } from "./buttons.js";
import { drawDice } from "./dice.js";
import { host } from "./host.js";
import { pick, refresh, sitDown } from "./intents.js";
import { onKey } from "./keys.js";
import { PACE } from "./pace.js";
import { keepChoice, keepPlace } from "./place.js";
import { narrate, playOn, settle } from "./playback.js";
import { drawRack, tileAt } from "./rack.js";
import { inPlay, state, update, views } from "./sitting.js";
import { drawSurround } from "./surround.js";
import { drawVerdict } from "./verdict.js";

const [table, rack] = [byId("table"), byId("rack")];

views.add((sitting, scene) => drawRack(rack, sitting, scene));
for (const view of [drawDice, drawVerdict, drawButtons, drawSurround, keepChoice]) views.add(view);

rack.onclick = inPlay((sitting, event) => pick(sitting, tileAt(rack, event.target)));
addEventListener("keydown", inPlay(onKey));
onResume(inPlay(refresh));
troubleWatchers.add(() =>
  load("box/meanwhile").then(
    ({ offer }) => offer(),
    () => {},
  ),
);

/** A game by its id, for the mode that its format has. @param {string} id */
export default async function gameAt(id) {
  return id === state.sitting?.game.id ? state.sitting : seating(await host.read(id));
}

/** @param {Game} game @returns {Promise<Seating>} */
export async function seating(game) {
  const { mode } = await load(boot.modes[game.lesson ? "lesson" : game.format] ?? boot.modes.other);
  return { game, mode, host };
}

/** Ends when another game takes the table, which clears this one's furniture away. */
let furnished = new AbortController();

/** @param {Seating} seating */
function furnish({ mode, game }) {
  furnished.abort();
  furnished = new AbortController();
  byId("slate").replaceChildren();
  // For the styles. With `:has()` on the table, every move would restyle all that is on it.
  table.dataset.shows = "";
  const view = mode.furnish(furnished.signal, game);
  views.add(view);
  furnished.signal.addEventListener("abort", () => views.delete(view));
}

/** @type {Stage} */
export const box = {
  expect() {
    table.setAttribute("aria-busy", "true");
  },

  /** The lid hides whatever lay there, which is not the game that was asked for. */
  wait() {
    state.covered = true;
    switchTo("box");
    table.classList.add("fetching");
    setFittedText(byId("status"), t("status.loading"));
    setText(byId("lid"), t("title"));
    disableButtons();
    // Or the focus would be lost with the sheet.
    if (byId("sheet").hasChildNodes()) byId("main").focus();
  },

  /** @param {Seating} seating */
  show(seating) {
    if (seating.game.status === "waiting") return go(`/games/${seating.game.id}/lobby`, true);
    // Where one screen gives way to another, the change is told and takes the focus.
    const arriving = state.sitting || byId("sheet").hasChildNodes();
    state.covered = false;
    switchTo("box");
    document.title = t("title");
    setHome(addressAt());
    table.classList.remove("fetching");
    table.setAttribute("aria-busy", "false");
    const sitting = seating === state.sitting ? comeBackTo(state.sitting) : takeUp(seating);
    if (arriving || sitting.game.id) narrate(sitting);
    if (!arriving) return;
    byId("main").focus();
    // A second tap on whatever led here must not throw, or enter a box.
    settle(sitting, sitting.game.real_dice ? PACE.secondTap : PACE.doubleTap);
  },
};

/** @param {Seating} seating */
function takeUp(seating) {
  furnish(seating);
  waitQuietly();
  const sitting = sitDown(seating);
  // It may be only as it was last seen.
  if (connection.lost) refresh(sitting);
  return sitting;
}

/** The settings may have changed meanwhile, and so may the game. @param {Sitting} sitting */
function comeBackTo(sitting) {
  keepPlace(sitting);
  update(sitting, { quick: false });
  playOn(sitting);
  refresh(sitting);
  return sitting;
}
