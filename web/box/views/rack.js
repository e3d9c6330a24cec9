/** The tiles of one box. The rack is passed in, so that a page can hold one for each seat. */

import { allTiles, isBack, numberOn, opposite } from "../../game/tiles.js";
import { hasOwnBoxes } from "../../game/turns.js";
import { byId, changed, el } from "../../kit/dom.js";
import { t } from "../../kit/text/strings.js";

/** In the order of their ids. @param {HTMLElement} rack */
const tilesIn = (rack) => /** @type {HTMLElement[]} */ ([...rack.children]);

/** The most tiles in a row that leaves each wide enough for a thumb. */
const MOST_ACROSS = { narrow: 9, middling: 10, wide: 12 };

const SWAP_TIME = 160;

/** The tile that an event landed on, or 0. @param {HTMLElement} rack @param {EventTarget | null} target */
export function tileAt(rack, target) {
  return tilesIn(rack).findIndex((button) => button.contains(/** @type {Node} */ (target))) + 1;
}

/** A tile's place from left to right, the front row first. @param {Rules} rules @param {number} tile */
const placeOf = (rules, tile) => (isBack(rules, tile) ? rules.tiles + opposite(rules, tile) : tile);

/**
 * Moves to the next open tile that way, round the ends; or across, to one in the other row.
 * @param {HTMLElement} rack @param {Rules} rules @param {number} step @param {boolean} across
 */
export function moveFocus(rack, rules, step, across) {
  const [buttons, focused] = [tilesIn(rack), tileAt(rack, document.activeElement)];
  const open = allTiles(rules)
    .filter((tile) => tile === focused || buttons[tile - 1].matches(".glow, :not(.shut)"))
    .sort((a, b) => placeOf(rules, a) - placeOf(rules, b));
  const [from, other] = [open.indexOf(focused), opposite(rules, focused)];
  const along = open.at(from < 0 ? Math.min(step, 0) : (from + step) % open.length) ?? 0;
  buttons[(across && open.includes(other) ? other : along) - 1]?.focus();
}

/** @param {HTMLElement} rack @param {Rules} rules */
function fit(rack, rules) {
  const [tiles, count] = [allTiles(rules), rules.tiles];
  while (rack.children.length > tiles.length) rack.lastElementChild?.remove();
  while (rack.children.length < tiles.length)
    rack.append(
      el("button", { class: "tile", type: "button" }, el("span", { class: "leaf" }, el("b"))),
    );
  tilesIn(rack).forEach((button, index) => {
    const tile = index + 1;
    button.dataset.tile = `${tile}`;
    button.classList.toggle("behind", isBack(rules, tile));
    button.style.setProperty("--column", `${Math.min(tile, opposite(rules, tile))}`);
    button.querySelector("b")?.replaceChildren(`${numberOn(rules, tile)}`);
  });
  rack.classList.toggle("two-rows", tiles.length > count);
  for (const [room, most] of Object.entries(MOST_ACROSS)) {
    const rows = Math.ceil(count / most);
    rack.style.setProperty(`--${room}-rows`, `${rows}`);
    rack.style.setProperty(`--${room}-columns`, `${Math.ceil(count / rows)}`);
  }
  rack.style.setProperty("--numeral", count > 9 ? "0.64" : "0.9");
}

/** @param {Rules} rules @param {number} id @param {Record<string, boolean>} looks */
function labelOf(rules, id, { shut, covered, hinted }) {
  let tile = `${numberOn(rules, id)}`;
  if (rules.rows === 2) tile = t(isBack(rules, id) ? "tile.back" : "tile.front", { tile });
  if (covered) tile = t("tile.hidden", { tile, front: opposite(rules, id) });
  return shut || hinted ? t(shut ? "tile.shut" : "tile.hinted", { tile }) : tile;
}

/** Another seat's box takes the place of this one, so its tiles don't swing. @param {HTMLElement} rack */
function swap(rack) {
  for (const swing of rack.getAnimations({ subtree: true })) swing.finish();
  rack.animate({ opacity: [0.4, 1] }, SWAP_TIME);
}

/** @param {HTMLElement} rack @param {Pick<Sitting, "game" | "picked">} sitting
 * @param {Pick<Scene, "open" | "hidden" | "turn" | "phase" | "pickable" | "aided" | "seat">} scene */
export function drawRack(rack, { game, picked }, scene) {
  const { rules } = game;
  const { open, hidden, turn, phase, pickable: live, aided, seat } = scene;
  if (changed(rack, `${rules.tiles} ${rules.rows}`)) fit(rack, rules);
  // The rack is one stop for Tab, and the arrows move within it.
  const stop = tileAt(rack, document.activeElement) || (live.size ? Math.min(...live) : open[0]);
  tilesIn(rack).forEach((button, index) => {
    const tile = index + 1;
    const looks = {
      shut: !open.includes(tile),
      covered: hidden.includes(tile) && !live.has(tile),
      picked: picked.includes(tile),
      glow: live.has(tile) && aided,
      dim: Boolean(turn?.dice) && !live.has(tile),
      hinted: Boolean(turn?.hint?.tiles?.includes(tile)),
    };
    for (const [look, on] of Object.entries(looks)) button.classList.toggle(look, on);
    button.tabIndex = tile === stop ? 0 : -1;
    button.setAttribute("aria-pressed", `${looks.picked}`);
    button.setAttribute("aria-disabled", `${!live.has(tile)}`);
    button.setAttribute(
      "aria-label",
      labelOf(rules, tile, { ...looks, covered: hidden.includes(tile) }),
    );
  });
  if (hasOwnBoxes(game) && rack.dataset.seat !== `${seat}`) swap(rack);
  rack.dataset.seat = `${seat}`;
  if (phase === "result" && rack.contains(document.activeElement)) byId("main").focus();
  rack.inert = phase === "result";
}
