/** Small things that a club's screens share. */

import { slate } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { addDays, dayName } from "../../kit/text/notation.js";
import { format, isolated, t } from "../../kit/text/strings.js";

/** @typedef {Api.ClubView} Club */
/** @typedef {{member: string, name: string}} Person */

/** A night that runs past midnight is still that night, until this hour. */
const NIGHT_ENDS_AT = 5;

/** @param {Club} club */
export const meIn = (club) => club.members.find((member) => member.mine);

/** @param {Club} club */
export const isKeeper = (club) => Boolean(meIn(club)?.keeper);

/** A second member of the same name gets a number. @param {Club} club @param {Person} person */
export function nameOf({ members }, { member, name }) {
  const place = members.filter((each) => each.name === name).findIndex(({ id }) => id === member);
  return place > 0 ? `${name} (${place + 1})` : name;
}

/** For a sentence. @param {Club} club @param {Person[]} people */
export const namesOf = (club, people) => people.map((each) => isolated(nameOf(club, each)));

/** @param {Club} club @param {Person} person */
export const nameTag = (club, person) => el("bdi", { translate: "no" }, nameOf(club, person));

/** By this device's clock, unless that is far from the server's. @param {Club} club */
export function tonight({ today }) {
  const offset = new Date().getTimezoneOffset() * 60_000 + NIGHT_ENDS_AT * 3600_000;
  const local = new Date(Date.now() - offset).toISOString().slice(0, 10);
  return local >= addDays(today, -1) && local <= addDays(today, 1) ? local : today;
}

/** @param {Club} club @param {string} date */
export const nightName = (club, date) =>
  date === tonight(club)
    ? t("club.tonight")
    : dayName(date, { weekday: "short", day: "numeric", month: "short", year: "numeric" });

/** @param {string} id @param {Attributes} [attributes] */
export const textInput = (id, attributes) =>
  el("input", { id, dir: "auto", autocomplete: "off", ...attributes });

/**
 * A slate that ranks people.
 * @template {Person & {rank: number | null}} Row
 * @param {Club} club @param {string} caption @param {Row[]} rows @param {Child[]} headings
 * @param {(row: Row) => HTMLElement[]} cells
 */
export function ranking(club, caption, rows, headings, cells) {
  const own = meIn(club)?.id;
  const lines = rows.map((row) => {
    const mine = row.member === own;
    const you = mine && el("span", { class: "unseen" }, ` ${t("club.you")}`);
    const who = el("th", { scope: "row" }, nameTag(club, row), you);
    return el("tr", { class: mine && "mine" }, cell(row.rank), who, ...cells(row));
  });
  const rank = el("span", { class: "unseen" }, t("club.column.rank"));
  const node = slate(caption, [rank, t("club.column.name"), ...headings], lines);
  node.classList.add("standings");
  return node;
}

/** @param {number | string | null} value @param {Attributes} [attributes] */
export const cell = (value, attributes) => el("td", attributes, format(value ?? "–"));
