/**
 * Every seat's own box. Up to four sit round the tray, as on a four-sided box, which turns so that
 * the one in play is the large one. More than that are laid out in the slate's place.
 */

import { isYou, nameOf } from "../../game/seats/names.js";
import { numbersOn } from "../../game/tiles.js";
import { hasOwnBoxes } from "../../game/turns.js";
import { byId, changed, el, setHref } from "../../kit/dom.js";
import { t } from "../../kit/text/strings.js";
import { absenceOf, nameTag } from "../../widgets/name-tag.js";
import { sketch } from "../../widgets/pictures/sketch.js";
import { tally } from "./scores/tally.js";

/** By the number of seats, where those that follow the one in play sit. The dice go clockwise. */
const PLACES = [[], [], ["foot"], ["right", "left"], ["right", "foot", "left"]];
const COLOURS = ["#d9564a", "#4f9be0", "#f0c93f", "#69bd6a"];
const MOST_IN_A_LINE = 12;
const MOST_LINES_OF_BOXES = 4;

export const sides = el("div", { id: "sides" });
export const crowd = el("a", { id: "crowd" });

/** Where the seats' own boxes are on show, if they are. @param {Game} game @param {Scene} scene */
export function boxesAt(game, { phase }) {
  if (!hasOwnBoxes(game) || phase === "result") return null;
  return game.seats.length < PLACES.length ? sides : crowd;
}

/** A small picture of a seat's box, which says what it shows. @param {Game} game @param {number} seat @param {number[]} open */
export function smallBox(game, seat, open) {
  const { tiles, rows = 1 } = game.rules;
  const numbers = numbersOn(game.rules, open);
  const said = numbers.length ? t("say.open", { tiles: numbers }) : t("lid");
  const attributes = {
    class: "small-box",
    role: "img",
    "aria-label": `${nameOf(game, seat)}. ${said}`,
  };
  const box = el("div", attributes, sketch({ tiles, rows, open }));
  const lines = Math.ceil(tiles / MOST_IN_A_LINE);
  box.style.setProperty("--along", `${Math.ceil(tiles / lines)}`);
  box.style.setProperty("--deep", `${lines * rows}`);
  return box;
}

/** @type {View} */
export function drawSides({ game, shown }, scene) {
  const place = boxesAt(game, scene);
  for (const each of [sides, crowd]) each.hidden = each !== place;
  if (!place || !changed(place, `${game.id} ${game.seq} ${shown} ${scene.seat}`)) return;

  const count = game.seats.length;
  const boxes = tally(game, shown).map(({ seat, open, out }) => {
    const note = absenceOf(game, seat, out) || (isYou(game, seat) && t("seat.note.you"));
    const name = el("p", {}, nameTag(game, seat), note && el("small", {}, ` ${note}`));
    const side = el("div", { class: "side", "data-seat": seat }, name, smallBox(game, seat, open));
    side.classList.toggle("out", out);
    side.classList.toggle("playing", seat === scene.seat);
    if (place === sides) side.style.setProperty("--colour", COLOURS[seat]);
    return side;
  });
  if (place === crowd) {
    crowd.style.setProperty("--across", `${Math.ceil(count / MOST_LINES_OF_BOXES)}`);
    setHref(crowd, `/games/${game.id}/scores`);
    crowd.replaceChildren(el("span", { class: "unseen" }, t("slate.caption")), ...boxes);
    return;
  }
  const others = PLACES[count].map((where, step) => {
    const side = boxes[(scene.seat + 1 + step) % count];
    side.classList.add(where);
    return side;
  });
  sides.replaceChildren(...others);
  byId("box").style.setProperty("--colour", COLOURS[scene.seat]);
}
