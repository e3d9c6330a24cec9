/** The box as a screen: puts a game on the table, with the mode that plays it. */

import { host } from "../hosts/host.js";
import { boot } from "../kit/boot.js";
import { byId, onResume, setText } from "../kit/dom.js";
import { connection, waitQuietly } from "../kit/requests/requests.js";
import { addressAt, setHome } from "../kit/screens/address.js";
import { features, useStylesOf } from "../kit/screens/loading.js";
import { switchTo } from "../kit/screens/notice.js";
import { go } from "../kit/screens/router.js";
import { setFittedText } from "../kit/text/fitting.js";
import { t } from "../kit/text/strings.js";
import { pick, refresh, sitDown } from "./actions.js";
import { onKey } from "./keys.js";
import { PACE } from "./pace.js";
import { keepChoice, keepPlace } from "./place.js";
import { narrate, playOn, settle } from "./playback.js";
import { inPlay, state, update, views } from "./sitting.js";
import { disableButtons, drawButtons } from "./views/buttons.js";
import { drawDice } from "./views/dice.js";
import { drawSurround } from "./views/labels.js";
import { drawRack, tileAt } from "./views/rack.js";
import { drawVerdict } from "./views/verdict.js";

const [table, rack] = [byId("table"), byId("rack")];

views.add((sitting, scene) => drawRack(rack, sitting, scene));
for (const view of [drawDice, drawVerdict, drawButtons, drawSurround, keepChoice]) views.add(view);

rack.onclick = inPlay((sitting, event) => pick(sitting, tileAt(rack, event.target)));
addEventListener("keydown", inPlay(onKey));
onResume(inPlay(refresh));

/** A game by its id, for the mode that its format has. @param {string} id */
export async function gameAt(id) {
  return id === state.sitting?.game.id ? state.sitting : seating(await host.read(id));
}

/** @param {Game} game @returns {Promise<Seating>} */
export async function seating(game) {
  const feature = boot.modes[game.lesson ? "lesson" : game.format] ?? boot.modes.other;
  const { mode } = await features.load(feature);
  return { game, mode, host };
}

/** Ends when another game takes the table, which clears this one's furniture away. */
let furnished = new AbortController();

/** @param {Seating} seating */
function furnish({ mode, game }) {
  furnished.abort();
  furnished = new AbortController();
  byId("slate").replaceChildren();
  const view = mode.furnish(furnished.signal, game);
  views.add(view);
  furnished.signal.addEventListener("abort", () => views.delete(view));
}

/** The feature whose styles apply at the box. The shell comes with a match's. */
let styled = document.documentElement.dataset.feature ?? "";

function bringToFront() {
  useStylesOf(styled);
  switchTo("box");
}

/** @type {Stage} */
export const boxStage = {
  expect() {
    table.setAttribute("aria-busy", "true");
  },

  /** The lid hides whatever lay there, which is not the game that was asked for. */
  wait() {
    state.covered = true;
    bringToFront();
    table.classList.add("fetching");
    setFittedText(byId("status"), t("status.loading"));
    setText(byId("lid"), t("title"));
    disableButtons();
    // The sheet that had the focus is now hidden.
    if (byId("sheet").hasChildNodes()) byId("main").focus();
  },

  /** @param {Seating} seating */
  show(seating) {
    if (seating.game.status === "waiting") return go(`/games/${seating.game.id}/lobby`, true);
    // Where one screen gives way to another, the change is told and takes the focus.
    const arriving = state.sitting || byId("sheet").hasChildNodes();
    state.covered = false;
    styled = seating.mode.feature;
    bringToFront();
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
  // The game may be the browser's stored copy, which could be out of date.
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
