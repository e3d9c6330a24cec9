/** A keeper's side of a night: who has come, whose box is next, and any correction. */

import { announce } from "../../../kit/announcer.js";
import { t } from "../../../kit/text/strings.js";
import { keepingFocus } from "../../../widgets/keeping-focus.js";
import { namesOf } from "../parts.js";
import { attendance } from "./attendance.js";
import { enter } from "./outbox.js";
import { entryPad } from "./pad.js";
import { nextCell, penaltyAt } from "./rows.js";

/** @typedef {import("./rows.js").Cell} Cell */

/**
 * The pad moves only when this keeper moves it, so another's entry never changes whose box it is.
 * @param {import("../parts.js").Club} club @param {string} date
 * @param {() => Api.SheetRow[]} rows @param {() => void} moved
 */
export function keepersDesk(club, date, rows, moved) {
  /** The box that is next, and one that is being corrected meanwhile. @type {(Cell | undefined)[]} */
  let [turn, aside] = [];
  /** What the cell on the pad held when the keeper came to it. @type {number | null} */
  let was = null;
  const at = () => aside ?? turn;
  const rowAt = () => rows().find(({ member }) => member === at()?.member);
  const pad = entryPad(club.box, { save, pass });
  const focus = () => pad.heading.focus({ preventScroll: true });
  const come = attendance(club, !rows().length, (person, present) =>
    enter(club, { date, ...person, present }),
  );

  function begin() {
    const [cell, row] = [at(), rowAt()];
    pad.node.hidden = !row;
    if (!cell || !row) return;
    was = penaltyAt(rows(), cell);
    const title = t("night.cell", { name: namesOf(club, [row]), round: cell.round });
    pad.begin(
      was === null ? title : t("night.holds", { cell: title, penalty: was }),
      was,
      Boolean(aside),
    );
  }

  function pass() {
    if (aside) aside = undefined;
    else turn = nextCell(rows(), club.box.most_rounds, turn);
    keepingFocus(begin, () => [come.summary]);
    announce(pad.heading.textContent ?? "");
    moved();
  }

  /** @param {number | null} penalty */
  function save(penalty) {
    const [cell, row] = [at(), rowAt()];
    if (!cell || !row) return;
    enter(club, {
      date,
      member: row.member,
      name: row.name,
      box: { round: cell.round, penalty, was },
    });
    pass();
  }

  return {
    attendance: come.node,
    pad: pad.node,
    at,
    focus,
    /** Where the focus goes when its control does. */
    heirs: () => [come.node.open ? come.summary : null, pad.heading, come.summary],
    /** @param {Cell} cell */
    choose(cell) {
      const isPast = penaltyAt(rows(), cell) !== null || cell.round < (turn?.round ?? 0);
      const isTurn = cell.member === turn?.member && cell.round === turn.round;
      [turn, aside] = isPast && !isTurn ? [turn, cell] : [cell, undefined];
      begin();
      moved();
      focus();
      pad.node.scrollIntoView({ block: "nearest" });
    },
    draw() {
      come.draw(rows());
      if (rowAt()) return;
      [turn, aside] = [nextCell(rows(), club.box.most_rounds), undefined];
      begin();
    },
  };
}
