/** The slate: a row for each seat, a column for each round. It shows no box before its end. */

import { nameOf } from "../../game/seats/names.js";
import { byId, changed, el, setText } from "../../kit/dom.js";
import { oneTo, sum } from "../../kit/numbers.js";
import { t } from "../../kit/text/strings.js";

// The shell holds the empty slate, so that it is drawn before any script runs.
export const slate = byId("rounds");
const corner = byId("level");
const body = slate.getElementsByTagName("tbody")[0];

/** @param {Sitting} sitting @param {Scene} scene */
export function drawSlate({ game, shown }, scene) {
  setText(corner, t(`level.${game.level ?? "medium"}`));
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
