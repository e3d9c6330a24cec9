/** Choosing who plays. */

import { el } from "../dom.js";
import { memory } from "../memory.js";
import { t } from "../strings.js";
import { button, select } from "./forms.js";

/** @typedef {{kind: string, hints: boolean, name: string}} Place */

const KINDS = ["person", "open", "easy", "medium", "hard"];
const MOST_SEATS = 12;

/** Names stay on this device, and out of the address. @param {string} text As "person,person-hints,hard". */
export const placesFrom = (text) =>
  text
    .split(",")
    .slice(0, MOST_SEATS)
    .map((word, seat) => ({
      kind: KINDS.find((kind) => word.startsWith(kind)) ?? "person",
      hints: word.endsWith("-hints"),
      name: memory.names[seat] ?? "",
    }));

/** @param {Place[]} places */
export const placesText = (places) =>
  places.map(({ kind, hints }) => kind + (hints ? "-hints" : "")).join(",");

/** The seats, as the server takes them. @param {Place[]} places */
export const seatsOf = (places) =>
  places.map(({ kind, hints, name }, seat) => {
    if (kind === "person")
      return { name: name.trim() || t("setup.player", { number: seat + 1 }), hints };
    return kind === "open" ? { open: true, hints } : { computer: kind };
  });

/** @param {Place[]} places Changed in place. @param {(shape?: boolean) => void} changed Told if rows must be drawn again. */
export function seatFields(places, changed) {
  /** @type {[string, string][]} */
  const kinds = KINDS.map((kind) => [kind, t(`setup.kind.${kind}`)]);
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
      oninput: (event) => change({ name: event.target.value }),
    });
    const hints = el("input", {
      type: "checkbox",
      checked: place.hints,
      "aria-label": t("setup.hints.for", number),
      onchange: (event) => change({ hints: event.target.checked }),
    });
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
      select(kinds, place.kind, (kind) => change({ kind, hints: false }, true), {
        id: `kind-${seat}`,
        "aria-label": t("setup.seat", number),
      }),
      person && el("label", {}, hints, t("setup.hints")),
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
      if (places.length < MOST_SEATS)
        places.push({ kind, hints: false, name: memory.names[places.length] ?? "" });
      changed(true);
    },
    true,
  );
  add.id = "add-seat";
  add.ariaDisabled = `${places.length === MOST_SEATS}`;
  return [...rows, add];
}
