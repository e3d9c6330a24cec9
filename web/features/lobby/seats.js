/** The seats of a lobby, each with what may be done to it. */

import { nameOf } from "../../game/seats/names.js";
import { svg } from "../../kit/cards/cards.js";
import { changed, el } from "../../kit/dom.js";
import { t } from "../../kit/text/strings.js";

/** How long a new button ignores taps, which were meant for the one before it, in milliseconds. */
const SETTLING = 800;
const PENCIL = "m4 20 1-4L16 5l3 3L8 19zM14 7l3 3";

/** @typedef {Record<"rename" | "vacate", (seat: number, event: Event) => unknown>} Asks */

/** Only a row that has changed is drawn again, so the others keep their taps and their focus.
 * @param {HTMLElement} list @param {Game} game @param {Asks} asks */
export function drawSeats(list, game, asks) {
  const people = game.seats.filter((seat) => !seat.open && !seat.computer);
  game.seats.forEach((each, seat) => {
    const row = list.children[seat] ?? list.appendChild(el("li"));
    const mayVacate = people.includes(each) && people.length > 1 && (each.mine || game.hosting);
    const [words, name] = [listed(game, seat), nameOf(game, seat)];
    if (!changed(row, `${words} ${mayVacate}`)) return;

    const how = each.mine ? "leave" : "free";
    const pencil = svg(
      "svg",
      { viewBox: "0 0 24 24", "aria-hidden": "true" },
      svg("path", { d: PENCIL }),
    );
    const rename = el(
      "button",
      { id: `rename-${seat}`, "aria-label": t("lobby.rename", { name }) },
      pencil,
    );
    const vacate = el(
      "button",
      { "aria-label": t(`lobby.${how}.whose`, { name }) },
      t(`lobby.${how}`),
    );
    const focused = row.contains(document.activeElement);
    row.replaceChildren(
      el(
        "div",
        {},
        el("span", { class: each.open && "vacant" }, words),
        each.mine && settling(rename, (event) => asks.rename(seat, event)),
        mayVacate && settling(vacate, (event) => asks.vacate(seat, event)),
      ),
    );
    if (focused) (each.mine ? rename : list).focus({ preventScroll: true });
  });
}

/** @param {HTMLElement} button @param {Listener} press */
function settling(button, press) {
  button.className = "button quiet";
  button.ariaDisabled = "true";
  setTimeout(() => {
    button.ariaDisabled = null;
    button.onclick = press;
  }, SETTLING);
  return button;
}

/** @param {Game} game @param {number} seat */
function listed(game, seat) {
  const [{ open, computer, mine }, name] = [game.seats[seat], nameOf(game, seat)];
  if (open) return t("seat.vacant");
  if (computer) return t("seat.level", { name, level: t(`level.${computer}`) });
  return mine ? `${name} ${t("seat.note.you")}` : name;
}
