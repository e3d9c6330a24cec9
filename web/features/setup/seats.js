/** Choosing who plays. */

import { offered } from "../../game/rules/settings.js";
import { can } from "../../hosts/abilities.js";
import { el } from "../../kit/dom.js";
import { button, option, select } from "../../kit/forms/forms.js";
import { remembered } from "../../kit/storage/remembered.js";
import { t } from "../../kit/text/strings.js";

/** @typedef {{kind: typeof KINDS[number], hints: boolean, name: string}} Place */

/** The names last typed for a table. */
const lastNames = remembered("names", /** @type {string[]} */ ([]));

/** Names of seats further along are kept too, for a bigger table. @param {Place[]} places */
export function keepNames(places) {
  const typed = places.map((place) => place.name);
  const further = lastNames.get().slice(typed.length);
  lastNames.set([...typed, ...further.filter((name) => !name || !typed.includes(name))]);
}

const EVERY_KIND = /** @type {const} */ (["person", "open", "easy", "medium", "hard"]);
const KINDS = EVERY_KIND.filter((kind) => kind !== "open" || can.playOnline);

/** Names stay on this device, and out of the address. @param {string} text As "person,person-hints,hard". */
export const placesFrom = (text) =>
  text
    .split(",")
    .slice(0, offered.seats)
    .map((word, seat) => ({
      kind: KINDS.find((kind) => word.startsWith(kind)) ?? "person",
      hints: word.endsWith("-hints"),
      name: lastNames.get()[seat] ?? "",
    }));

/** @param {Place[]} places */
export const placesText = (places) =>
  places.map(({ kind, hints }) => kind + (hints ? "-hints" : "")).join(",");

/** The seats that a table begins with, unless its address says otherwise. */
export const USUAL_SEATS = "person,person";
const A_SEAT_A_SIDE = "person,person,person,person";

/**
 * The seats for another box. Any that someone has chosen stay as they are.
 * @param {Place[]} places @param {boolean} hadFourSides @param {boolean} hasFourSides
 */
export function placesForBox(places, hadFourSides, hasFourSides) {
  const [before, after] = [hadFourSides, hasFourSides].map((four) =>
    four ? A_SEAT_A_SIDE : USUAL_SEATS,
  );
  if (placesText(places) !== before) return places;
  const offer = placesFrom(after).map((place, seat) => places[seat] ?? place);
  return places.slice(offer.length).some((place) => place.name) ? places : offer;
}

/** The seats, as the server takes them. @param {Place[]} places */
export const seatsOf = (places) =>
  places.map(({ kind, hints, name }, seat) => {
    if (kind === "person")
      return { name: name.trim() || t("setup.player", { number: seat + 1 }), hints };
    return kind === "open" ? { open: true, hints } : { computer: kind };
  });

/** @param {Place[]} places Changed in place. @param {(shape?: boolean) => void} changed Told if rows must be drawn again. */
export function seatFields(places, changed) {
  const rows = places.map((place, seat) => {
    const number = { number: seat + 1 };
    const person = place.kind === "person" || place.kind === "open";
    /** @param {Partial<Place>} changes @param {boolean} [shape] */
    const change = (changes, shape) => {
      Object.assign(place, changes);
      changed(shape);
    };
    const name = el("input", {
      value: place.name,
      dir: "auto",
      placeholder: t("setup.player", number),
      "aria-label": t("setup.name", number),
    });
    name.oninput = () => change({ name: name.value });
    const hints = option(t("setup.hints"), {
      type: "checkbox",
      checked: place.hints,
      "aria-label": t("setup.hints.for", number),
      onchange: () => change({ hints: !place.hints }),
    });
    /** @type {Choice<Place["kind"]>} */
    const kind = {
      id: `kind-${seat}`,
      among: KINDS,
      label: (kind) => t(`setup.kind.${kind}`),
      chosen: place.kind,
      choose: (kind) => change({ kind, hints: false }, true),
    };
    const remove = () => {
      places.splice(seat, 1);
      changed(true);
      document.getElementById("add-seat")?.focus();
    };
    return el(
      "div",
      { class: "seat" },
      place.kind === "person"
        ? name
        : el("span", {}, t(person ? "setup.is.open" : "setup.is.computer")),
      select(kind, t("setup.seat", number)),
      person && hints,
      places.length > 1 &&
        el("button", {
          type: "button",
          class: "remove",
          "aria-label": t("setup.remove", number),
          onclick: remove,
        }),
    );
  });
  const add = button(
    t("setup.add"),
    () => {
      const kind = places.at(-1)?.kind ?? "person";
      if (places.length < offered.seats)
        places.push({ kind, hints: false, name: lastNames.get()[places.length] ?? "" });
      changed(true);
    },
    true,
  );
  add.id = "add-seat";
  add.ariaDisabled = `${places.length === offered.seats}`;
  return [...rows, add];
}
