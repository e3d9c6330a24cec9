/** The slate: a row for each seat, a column for each round. It shows no box before its end. */

import { byId, changed, el, oneTo, sum } from "../dom.js";
import { nameOf } from "../words.js";

const body = byId("slate").getElementsByTagName("tbody")[0];

/** @param {Sitting} sitting @param {Scene} scene */
export function drawSlate({ game, shown, mode }, scene) {
  byId("slate").hidden = Boolean(mode);
  if (mode) return;
  const endings = game.events.slice(0, shown).filter((event) => event.ended);
  const now = scene.phase === "result" ? "" : `${scene.seat} ${scene.round}`;
  if (!changed(body, `${game.id} ${endings.length} ${now}`)) return;

  const rows = game.seats.map((_, seat) => {
    const boxes = endings.filter((event) => event.seat === seat).map((event) => event.ended);
    const cells = oneTo(game.rounds ?? 0).map((round) => {
      const box = boxes[round - 1];
      const cell = el("td", {}, `${box?.points ?? ""}`);
      cell.classList.toggle("now", now === `${seat} ${round}`);
      cell.classList.toggle("perfect", box?.reason === "shut");
      return cell;
    });
    const total = el("td", {}, `${sum(boxes.map((box) => box?.points ?? 0))}`);
    return el("tr", {}, el("th", { scope: "row" }, nameOf(game, seat)), ...cells, total);
  });
  body.replaceChildren(...rows);
}
