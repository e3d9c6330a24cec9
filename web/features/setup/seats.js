/** Choosing who plays. */

import { PACE } from "../../box/pace.js";
import { LEVELS } from "../../box/preferences.js";
import { offered } from "../../game/rules/settings.js";
import { can } from "../../hosts/abilities.js";
import { byId, el, sleep } from "../../kit/dom.js";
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

/** @param {Place[]} places */
export const hasSeatByLink = (places) => places.some(({ kind }) => kind === "open");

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

/** What a seat is called unless a name is typed. The first person here is the device's owner.
 * @param {Place[]} places @param {number} seat @param {string} ownName */
function usualName(places, seat, ownName) {
  const isOwner = places.findIndex(({ kind }) => kind === "person") === seat;
  const isTaken = places.some(({ name }) => name.trim() === ownName);
  return (isOwner && !isTaken && ownName) || t("setup.player", { number: seat + 1 });
}

/** The seats, as the server takes them. @param {Place[]} places @param {string} ownName */
export const seatsOf = (places, ownName) =>
  places.map(({ kind, hints, name }, seat) => {
    if (kind === "person") return { name: name.trim() || usualName(places, seat, ownName), hints };
    return kind === "open" ? { open: true, hints } : { computer: kind };
  });

const WHO = /** @type {const} */ (["person", "open", "computer"]).filter(
  (who) => who !== "open" || can.playOnline,
);

/** @param {Place} place */
const whoSits = ({ kind }) => (kind === "person" || kind === "open" ? kind : "computer");

/** The rows have moved, so a second tap would land on something else. @param {Event} event */
async function ignoreSecondTap(event) {
  if (!(/** @type {MouseEvent} */ (event).detail)) return;
  const { style } = byId("sheet");
  style.pointerEvents = "none";
  await sleep(PACE.doubleTap);
  style.pointerEvents = "";
}

/** @typedef {(reshaped?: boolean) => void} Changed Told whether the rows must be drawn again. */

/** @param {Place[]} places Changed in place. @param {string} ownName @param {Changed} changed */
export function seatFields(places, ownName, changed) {
  // An online table gives a newcomer a nickname as it opens, so until then their seat asks for a name.
  const shownName = ownName || (hasSeatByLink(places) ? t("setup.own") : "");
  const rows = places.map((place, seat) => {
    const number = { number: seat + 1 };
    /** @param {Partial<Place>} changes @param {boolean} [reshaped] */
    const change = (changes, reshaped) => {
      Object.assign(place, changes);
      changed(reshaped);
    };
    const name = el("input", {
      id: `name-${seat}`,
      value: place.name,
      dir: "auto",
      placeholder: usualName(places, seat, shownName),
      "aria-label": t("setup.name", number),
    });
    name.oninput = () => change({ name: name.value });
    /** @type {Choice<(typeof WHO)[number]>} */
    const who = {
      id: `kind-${seat}`,
      among: WHO,
      label: (each) => t(`setup.kind.${each}`),
      chosen: whoSits(place),
      choose: (each) => change({ kind: each === "computer" ? "medium" : each, hints: false }, true),
    };
    /** @type {Choice<Level>} */
    const strength = {
      id: `level-${seat}`,
      among: LEVELS,
      label: (each) => t(`level.${each}`),
      chosen: /** @type {Level} */ (place.kind),
      choose: (kind) => change({ kind }),
    };
    /** @param {Event} event */
    const remove = (event) => {
      ignoreSecondTap(event);
      places.splice(seat, 1);
      changed(true);
      byId("add-seat").focus();
    };
    const detail = {
      person: name,
      open: el("span", {}, t("setup.is.open")),
      computer: select(strength, t("setup.level", number)),
    };
    return el(
      "div",
      { class: "seat" },
      select(who, t("setup.seat", number)),
      detail[who.chosen],
      places.length > 1 &&
        el("button", {
          type: "button",
          class: "remove",
          "aria-label": t("setup.remove", number),
          onclick: remove,
        }),
    );
  });
  /** @param {Event} event */
  function addSeat(event) {
    if (places.length === offered.seats) return;
    ignoreSecondTap(event);
    const kind = places.at(-1)?.kind ?? "person";
    places.push({ kind, hints: false, name: lastNames.get()[places.length] ?? "" });
    changed(true);
  }
  const add = button(t("setup.add"), addSeat, true);
  add.id = "add-seat";
  add.ariaDisabled = `${places.length === offered.seats}`;
  return [...rows, add];
}

/** Which people are shown their best move. @param {Place[]} places Changed in place. @param {Changed} changed */
export function hintsField(places, changed) {
  const switches = places.flatMap((place, seat) => {
    const onchange = () => {
      place.hints = !place.hints;
      changed();
    };
    const label = t("setup.seat", { number: seat + 1 });
    const state = { id: `hints-${seat}`, type: "checkbox", checked: place.hints, onchange };
    const name = { "aria-label": `${t("setup.hints")} ${label}` };
    return whoSits(place) === "computer" ? [] : option(label, { ...state, ...name });
  });
  return el("fieldset", { class: "choices" }, el("legend", {}, t("setup.hints")), ...switches);
}
