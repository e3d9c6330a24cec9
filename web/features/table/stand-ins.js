/** Seats that the computer plays while their owners are away, and the way back to them. */

import { refresh } from "../../box/actions.js";
import { inPlay } from "../../box/sitting.js";
import { nameOf } from "../../game/seats/names.js";
import { byId, el, setText } from "../../kit/dom.js";
import { Refusal } from "../../kit/requests/requests.js";
import { showNotice } from "../../kit/screens/notice.js";
import { go } from "../../kit/screens/router.js";
import { t } from "../../kit/text/strings.js";

/** This device's seats that can be taken back. @param {Game} game */
export const awaySeats = ({ seats, turn }) =>
  seats.flatMap(({ mine, handed_over, out }, seat) =>
    turn && mine && handed_over && !out ? [seat] : [],
  );

/** @param {Game} game @param {number} seat */
export const takeBackLabel = (game, seat) =>
  game.seats.filter((each) => each.mine).length > 1
    ? t("button.take-back.named", { name: nameOf(game, seat) })
    : t("button.take-back");

/**
 * Hands a seat over or takes it back, however far the others have played meanwhile.
 * @param {Host} host @param {Game} known @param {"hand-over" | "take-back"} type @param {number} seat
 * @returns {Promise<unknown>}
 */
export async function swap(host, known, type, seat) {
  const game = await host.read(known.id, known);
  if (game.seats[seat].handed_over === (type === "hand-over")) return;
  try {
    await host.act(game, { type, seat });
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "wrong-seq")) throw error;
    return swap(host, game, type, seat);
  }
}

/** The button that takes a seat back. It is under the slate, so others on this device keep their buttons. */
export const comeBack = el("button", {
  id: "come-back",
  class: "button quiet",
  type: "button",
  onclick: inPlay(takeBack),
});

/** Where several are away, the scores have a button for each. @param {Sitting} sitting */
async function takeBack(sitting) {
  const { game, host } = sitting;
  const away = awaySeats(game);
  if (away.length !== 1) return go(`/games/${game.id}/scores`);
  await swap(host, game, "take-back", away[0]).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    showNotice(error.message);
  });
  return refresh(sitting);
}

const label = comeBack.appendChild(el("span"));

/** @type {View} */
export function drawComeBack({ game }) {
  const away = awaySeats(game);
  if (!away.length && comeBack === document.activeElement) byId("main").focus();
  comeBack.hidden = !away.length;
  if (away.length)
    setText(label, away.length > 1 ? t("button.take-back.any") : takeBackLabel(game, away[0]));
}
