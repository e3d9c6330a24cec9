/** The tiles of one box. The rack is passed in, so that a page can hold one for each seat. */

import { byId, changed, el } from "../kit/dom.js";
import { oneTo } from "../kit/numbers.js";
import { t } from "../kit/strings.js";

/** @param {HTMLElement} rack */
const tilesIn = (rack) => /** @type {HTMLElement[]} */ ([...rack.children]);

/** The most tiles in a row that leaves each wide enough for a thumb. */
const MOST_ACROSS = { narrow: 9, wide: 12 };

/** The tile that an event landed on, or 0. @param {HTMLElement} rack @param {EventTarget | null} target */
export function tileAt(rack, target) {
  return tilesIn(rack).findIndex((button) => button.contains(/** @type {Node} */ (target))) + 1;
}

/** Moves to the next open tile that way, round the ends. @param {HTMLElement} rack @param {number} step */
export function moveFocus(rack, step) {
  const focused = document.activeElement;
  const open = tilesIn(rack).filter(
    (button) => button === focused || button.matches(".glow, :not(.shut)"),
  );
  const from = open.indexOf(/** @type {HTMLElement} */ (focused));
  open.at(from < 0 ? Math.min(step, 0) : (from + step) % open.length)?.focus();
}

/** @param {HTMLElement} rack @param {number} count */
function fit(rack, count) {
  while (rack.children.length > count) rack.lastElementChild?.remove();
  for (const tile of oneTo(count).slice(rack.children.length)) {
    const leaf = el("span", { class: "leaf" }, el("b", {}, `${tile}`));
    rack.append(el("button", { class: "tile", type: "button" }, leaf));
  }
  for (const [room, most] of Object.entries(MOST_ACROSS)) {
    const rows = Math.ceil(count / most);
    rack.style.setProperty(`--${room}-rows`, `${rows}`);
    rack.style.setProperty(`--${room}-columns`, `${Math.ceil(count / rows)}`);
  }
  rack.style.setProperty("--numeral", count > 9 ? "0.64" : "0.9");
}

/** @param {HTMLElement} rack @param {Sitting} sitting @param {Scene} scene */
export function drawRack(rack, { game, picked }, { open, turn, phase, pickable: live, aided }) {
  if (changed(rack, `${game.rules.tiles}`)) fit(rack, game.rules.tiles);
  // The rack is one stop for Tab, and the arrows move within it.
  const stop = tileAt(rack, document.activeElement) || (live.size ? Math.min(...live) : open[0]);
  tilesIn(rack).forEach((button, index) => {
    const tile = index + 1;
    const looks = {
      shut: !open.includes(tile),
      picked: picked.includes(tile),
      glow: live.has(tile) && aided,
      dim: Boolean(turn?.dice) && !live.has(tile),
      hinted: Boolean(turn?.hint?.tiles?.includes(tile)),
    };
    for (const [look, on] of Object.entries(looks)) button.classList.toggle(look, on);
    button.dataset.tile = `${tile}`;
    button.tabIndex = tile === stop ? 0 : -1;
    button.setAttribute("aria-pressed", `${looks.picked}`);
    button.setAttribute("aria-disabled", `${!live.has(tile)}`);
    const key = looks.shut ? "tile.shut" : looks.hinted && "tile.hinted";
    button.setAttribute("aria-label", key ? t(key, { tile }) : `${tile}`);
  });
  if (phase === "result" && rack.contains(document.activeElement)) byId("main").focus();
  rack.inert = phase === "result";
}
