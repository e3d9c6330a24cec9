/** The pieces that sheets are made of. */

import { el } from "../dom.js";
import { has, t } from "../strings.js";

/** @param {string | null} title @param {...(Node | string | false | null)} content */
export const card = (title, ...content) =>
  el("section", { class: "card" }, title && el("h2", {}, title), ...content);

/** @param {string} text */
export const p = (text) => el("p", {}, text);

/** The strings `key.1`, `key.2` and so on, as far as they go. @param {string} key */
export function numbered(key) {
  const texts = [];
  while (has(`${key}.${texts.length + 1}`)) texts.push(t(`${key}.${texts.length + 1}`));
  return texts;
}

/** @param {"ol" | "ul"} tag @param {string[]} items */
export const list = (tag, items) => el(tag, {}, ...items.map((item) => el("li", {}, item)));

/** @param {[string, Node | string][]} pairs */
export const terms = (pairs) =>
  el("dl", {}, ...pairs.flatMap(([term, meaning]) => [el("dt", {}, term), el("dd", {}, meaning)]));

/** @param {string} summary @param {...(Node | string | false | null)} content */
export const fold = (summary, ...content) =>
  el("details", {}, el("summary", {}, summary), ...content);

/** @param {string} key @param {boolean} checked @param {(on: boolean) => void} change */
export function toggle(key, checked, change) {
  const input = el("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => change(input.checked));
  const words = el("span", {}, el("b", {}, t(key)), " ", el("small", {}, t(`${key}.about`)));
  return el("label", { class: "switch" }, words, input);
}

/**
 * @param {string | null} caption
 * @param {string[]} headings
 * @param {HTMLTableRowElement[]} rows
 */
export function slate(caption, headings, rows) {
  const head = el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)));
  const title = caption && el("caption", {}, caption);
  const table = el("table", {}, title, el("thead", {}, head), el("tbody", {}, ...rows));
  return el("div", { class: "slate" }, table);
}

/** @param {Node | string} heading @param {...(Node | string)} cells */
export const row = (heading, ...cells) =>
  el("tr", {}, el("th", { scope: "row" }, heading), ...cells.map((cell) => el("td", {}, cell)));

/** @param {string} text @param {string} href @param {boolean} [quiet] */
export const link = (text, href, quiet) =>
  el("a", { class: quiet ? "button quiet" : "button", href }, text);

/** @param {...(Node | string | false | null)} controls */
export const buttons = (...controls) => el("div", { class: "buttons" }, ...controls);

/** Big numbers, each over its caption. @param {[string, string][]} pairs */
export const figures = (pairs) =>
  el(
    "div",
    { class: "figures" },
    ...pairs.map(([value, caption]) => el("p", {}, el("b", {}, value), " ", caption)),
  );

/** Rows that lead somewhere: what, a detail, and the address. @param {[string, string, string][]} rows */
export const ways = (rows) =>
  el(
    "div",
    {},
    ...rows.map(([what, detail, href]) =>
      el("a", { class: "way", href }, el("b", {}, what), " ", detail),
    ),
  );

/**
 * A title between two arrows, each with its name and its address, if it leads anywhere.
 * @param {string} title @param {...[string, string | false]} arrows
 */
export function pager(title, ...arrows) {
  const [before, after] = arrows.map(([name, href], index) => {
    const state = { role: !href && "link", "aria-disabled": !href };
    return el("a", { href, "aria-label": name, ...state }, index ? "›" : "‹");
  });
  return el("div", { class: "pager" }, before, el("b", {}, title), after);
}

/** @param {string} id */
export const recordLink = (id) =>
  el(
    "a",
    { class: "button quiet", href: `/api/games/${id}/record`, download: "" },
    t("record.download"),
  );
