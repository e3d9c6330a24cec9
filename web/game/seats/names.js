/** What each seat is called, so that no two at a table look alike. */

import { isolated, t } from "../../kit/text/strings.js";
import { passesFor } from "./lookalikes.js";
import { plays } from "./seated.js";

/** What the host calls someone who was never asked for a name. */
const UNNAMED = "You";

/** What may follow a name, on the slate or in the lobby. */
const NOTES = /** @type {const} */ (["you", "out", "stand-in"]);

/** On a shared device, nobody is "you". @param {Game} game @param {number} seat */
export const isYou = (game, seat) =>
  plays(game, seat) && game.seats.filter((each) => each.mine).length === 1;

/** What a computer is called on a label, or in a sentence. Null for a person's seat.
 * @param {Game} game @param {number} seat @param {"seat" | "said"} use */
function computersName({ seats }, seat, use) {
  const computers = seats.filter((each) => each.computer && !each.handed_over);
  const number = computers.indexOf(seats[seat]) + 1;
  if (!number) return null;
  return t(computers.length > 1 ? `${use}.computer.number` : `${use}.computer`, { number });
}

/** @param {Game} game @param {number} seat */
function plainName(game, seat) {
  const { mine, name } = game.seats[seat];
  const computer = computersName(game, seat, "seat");
  if (computer) return computer;
  if (!name) return t("seat.number", { number: seat + 1 });
  return name === UNNAMED ? t(mine ? "seat.you" : "seat.player") : isolated(name);
}

/** All that the page may call a seat. @param {Game} game @param {number} seat */
function guises(game, seat) {
  const [{ open, computer }, name] = [game.seats[seat], plainName(game, seat)];
  return [
    name,
    computersName(game, seat, "said"),
    computer && t("seat.level", { name, level: t(`level.${computer}`) }),
    open && t("seat.vacant"),
    isYou(game, seat) && t("seat.you"),
  ].filter((guise) => typeof guise === "string");
}

/** @type {WeakMap<Seat[], {name: string, number: string}[]>} */
const worked = new WeakMap();

/** A seat's name and, if that could be taken for another seat's, the number to put after it.
 * @param {Game} game @param {number} seat */
export function labelOf(game, seat) {
  const labels = worked.get(game.seats) ?? labelsOf(game);
  worked.set(game.seats, labels);
  return labels[seat];
}

/** @param {Game} game */
function labelsOf(game) {
  const notes = NOTES.map((note) => t(`seat.note.${note}`));
  const all = game.seats.map((_, seat) => guises(game, seat));
  return all.map(([name], seat) => {
    // The page's own labels differ already.
    const chosen = game.seats[seat].name && !computersName(game, seat, "seat");
    const others = all.filter((_, other) => other !== seat).flat();
    const alike = chosen && others.some((label) => passesFor(name, label, notes));
    return { name, number: alike ? ` (${seat + 1})` : "" };
  });
}

/** @param {Game} game @param {number} seat */
export function nameOf(game, seat) {
  const { name, number } = labelOf(game, seat);
  return name + number;
}

/** A seat's name in a sentence, where some languages give a computer its article.
 * @param {Game} game @param {number} seat */
export function subjectOf(game, seat) {
  const noun = computersName(game, seat, "said");
  return noun ? { noun } : nameOf(game, seat);
}
