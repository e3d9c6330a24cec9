/** The box in play, made of the same parts as a player's own. Nobody can touch it. */

import { PACE } from "../../box/pace.js";
import { layDice, throwDice } from "../../box/views/dice.js";
import { drawRack } from "../../box/views/rack.js";
import { subjectOf } from "../../game/seats/names.js";
import { totalsOf } from "../../game/throws.js";
import { inSight, numbersOn } from "../../game/tiles.js";
import { byId, changed, el, setText } from "../../kit/dom.js";
import { t } from "../../kit/text/strings.js";
import { lastOfWinner } from "./sentences.js";

/** Gives a picture of some tiles, and what draws it. @param {(rack: HTMLElement) => HTMLElement} frame */
function rackPicture(frame) {
  const rack = el("div", { class: "rack", translate: "no" });
  const picture = el("div", { role: "img" }, Object.assign(frame(rack), { inert: true }));
  /** @param {Game} game @param {number} seat @param {number[]} open */
  function draw(game, seat, open) {
    const seen = inSight(game.rules, open);
    const hidden = open.filter((tile) => !seen.includes(tile));
    const untouched = { turn: null, pickable: new Set(), aided: false };
    drawRack(rack, { game, picked: [] }, { ...untouched, phase: "watch", seat, open, hidden });
    const tiles = numbersOn(game.rules, open);
    picture.ariaLabel = open.length ? t("say.open", { tiles }) : t("lid");
  }
  return { picture, draw };
}

/** A seat's own tiles, for its row of the slate. @param {Game} game @param {number} seat */
export function smallRack(game, seat) {
  const { picture, draw } = rackPicture((rack) => el("div", { class: "well" }, rack));
  draw(game, seat, game.seats[seat].tiles ?? []);
  return picture;
}

/** Its nodes last, so that tiles swing and dice tumble. */
export function largeBox() {
  const dice = el("div", { class: "dice" }, byId("dice").children[0].cloneNode(true));
  const sum = el("p", { class: "sum", translate: "no" });
  const over = el("p", { class: "plate" }, t("tv.over"));
  const engraving = el("p", { class: "plate" });
  const box = el("div", { class: "box" });
  const { picture, draw: drawTiles } = rackPicture((rack) => {
    box.append(
      el("div", { class: "well" }, rack, el("div", { class: "tray" }, dice, sum, over)),
      el("p", { class: "plate" }, t("title")),
      el("div", { class: "hinge" }, el("div", { class: "lid" }, engraving)),
    );
    return box;
  });
  picture.className = "tv-box";

  /** @param {Game} game */
  function draw(game) {
    const { turn, events } = game;
    const [last, thrown] = [events.at(-1), events.findLast((event) => event.dice)];
    const { seat = 0, open = [] } = turn ?? lastOfWinner(game) ?? {};
    drawTiles(game, seat, open);

    const faces = thrown?.dice ?? Array(game.rules.dice).fill(1);
    const justThrown = changed(dice, `${thrown?.index}`) && thrown && thrown === last;
    dice.hidden = !turn || (game.real_dice && !turn.dice);
    layDice(dice, faces);
    if (justThrown) throwDice(dice, PACE.tumble);
    const words = turn?.dice && thrown ? totalsOf(thrown) : "";
    setText(sum, words);
    sum.style.setProperty("--letters", `${words.length || 1}`);
    sum.classList.toggle("unfit", Boolean(last?.missed || (last?.ended && last.dice)));
    sum.hidden = !turn;
    over.hidden = Boolean(turn);

    const closed = Boolean(turn) && !open.length && last?.ended?.reason === "shut";
    if (closed) setText(engraving, t("lid.other", { name: subjectOf(game, seat) }));
    box.classList.toggle("closed", closed);
  }
  return { picture, draw };
}
