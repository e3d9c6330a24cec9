/** The pieces that sheets are made of. */

import { el } from "../dom.js";
import { has, t } from "../text/strings.js";

/** @param {string | null} title @param {...Child} content */
export const card = (title, ...content) =>
  el("section", { class: "card" }, title && el("h2", {}, title), ...content);

/** @param {...Child} content */
export const stack = (...content) => el("div", { class: "stack" }, ...content);

/** Two parts of a sheet. They stand one above the other, unless the screen is wide.
 * @param {...Child[]} columns */
export function inColumns(...columns) {
  const filled = columns.filter((column) => column.some(Boolean));
  return el(
    "div",
    { class: "columns" },
    ...filled.map((column) => el("div", { class: "column" }, ...column)),
  );
}

/** @param {string} text */
export const p = (text) => el("p", {}, text);

/** The strings `key.1`, `key.2` and so on, as far as they go. @param {string} key */
export function numbered(key) {
  /** @type {string[]} */
  const texts = [];
  for (;;) {
    const next = `${key}.${texts.length + 1}`;
    if (!has(next)) return texts;
    texts.push(t(next));
  }
}

/** @param {"ol" | "ul"} tag @param {string[]} items */
export const list = (tag, items) => el(tag, {}, ...items.map((item) => el("li", {}, item)));

/** @param {[string, Node | string][]} pairs */
export const terms = (pairs) =>
  el("dl", {}, ...pairs.flatMap(([term, meaning]) => [el("dt", {}, term), el("dd", {}, meaning)]));

/** @param {string} summary @param {...Child} content */
export const fold = (summary, ...content) =>
  el("details", {}, el("summary", {}, summary), ...content);

/** @param {Explained} key @param {boolean} checked @param {(on: boolean) => void} change */
export function toggle(key, checked, change) {
  const input = el("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => change(input.checked));
  const words = el("span", {}, el("b", {}, t(key)), " ", el("small", {}, t(`${key}.about`)));
  return el("label", { class: "switch" }, words, input);
}

/** @param {string | null} caption @param {Child[]} headings @param {HTMLElement[]} rows */
export function grid(caption, headings, rows) {
  const head = el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)));
  const title = caption && el("caption", {}, caption);
  return el("table", {}, title, el("thead", {}, head), el("tbody", {}, ...rows));
}

/** @param {Parameters<typeof grid>} table */
export const slate = (...table) => el("div", { class: "slate" }, grid(...table));

/** @param {Node | string} heading @param {...(Node | string)} cells */
export const row = (heading, ...cells) =>
  el("tr", {}, el("th", { scope: "row" }, heading), ...cells.map((cell) => el("td", {}, cell)));

/** @param {string} text @param {string} href @param {boolean} [quiet] */
export const link = (text, href, quiet) =>
  el("a", { class: quiet ? "button quiet" : "button", href }, text);

/** @param {...Child} controls */
export const buttons = (...controls) => el("div", { class: "buttons" }, ...controls);

/** A big number, over its caption. @param {string} value @param {string} caption */
export const figure = (value, caption) => el("p", {}, el("b", {}, value), " ", caption);

/** @param {...Child} each */
export const figures = (...each) => el("div", { class: "figures" }, ...each);

/** A row that leads somewhere. @param {string} what @param {string} detail @param {string} href */
export const way = (what, detail, href) =>
  el("a", { class: "way", href }, el("b", {}, what), " ", el("span", {}, detail));

/** A row that leads to another part of the game. @param {string} title @param {string} about @param {string} href */
export const signpost = (title, about, href) =>
  el("a", { class: "way signpost", href }, el("b", {}, title, " ", el("small", {}, about)));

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

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, `${value}`);
  node.append(...children);
  return node;
}
