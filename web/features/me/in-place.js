/** Changes a sheet while it is being read, and keeps the reader's focus and place. */

import { held } from "../../hosts/device/games.js";
import { byId } from "../../kit/dom.js";

const ROWS = ".way, .past-table";

/** The same for two parts that differ only in being unfolded. @param {Element} part */
const keyOf = (part) => part.outerHTML.replaceAll(' open=""', "");

/** @param {Element} node */
const addressOf = (node) => node.getAttribute("href");

/** @param {Element[]} parts */
const rowsIn = (parts) => parts.flatMap((part) => [...part.querySelectorAll(ROWS)]);

/** Gives each column of the sheet new content. @param {Child[][]} contents */
export function replaceColumns(contents) {
  const heading = /** @type {HTMLElement} */ (byId("sheet").querySelector("h1"));
  const columns = [...byId("sheet").querySelectorAll(".column")];
  const old = columns.flatMap((column) => [...column.children]);
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const inView = [focused, ...rowsIn(old), ...old].flatMap((node) => {
    const { top, bottom } = node.getBoundingClientRect();
    return bottom > 0 && top < innerHeight && node.matches(".column *") ? { node, top } : [];
  });
  const scrolled = scrollY > 0;

  for (const [place, column] of columns.entries()) refill(column, contents[place]);

  if (document.activeElement !== focused)
    (successorOf(focused) ?? heading).focus({ preventScroll: true });
  const anchor = scrolled && inView.find(({ node }) => node.isConnected);
  if (anchor) scrollBy(0, anchor.node.getBoundingClientRect().top - anchor.top);
}

/** @param {Element} column @param {Child[]} content */
function refill(column, content) {
  const old = [...column.children];
  const parts = reusing(old, content);
  for (const part of old) if (!parts.includes(part)) part.remove();
  // A part that stays is not moved, so a tap on it is not lost.
  for (const [place, part] of parts.entries())
    if (column.children[place] !== part) column.insertBefore(part, column.children[place] ?? null);
}

/** The new parts, with the old nodes wherever nothing has changed: one may be unfolded.
 * @param {Element[]} old @param {Child[]} content */
function reusing(old, content) {
  const fresh = content.filter((part) => part instanceof Element);
  for (const { id, value } of old.flatMap((part) => [...part.querySelectorAll("select")])) {
    const [menu] = fresh.flatMap((part) => [...part.querySelectorAll(`select#${id}`)]);
    if (menu instanceof HTMLSelectElement && [...menu.options].some((each) => each.value === value))
      Object.assign(menu, { value }).dispatchEvent(new Event("change"));
  }
  const oldParts = new Map(old.map((part) => [keyOf(part), part]));
  const parts = fresh.map((part) => oldParts.get(keyOf(part)) ?? part);
  const leaving = rowsIn(old.filter((part) => !parts.includes(part)));
  const oldRows = new Map(leaving.map((row) => [keyOf(row), row]));
  for (const row of rowsIn(parts.filter((part) => !old.includes(part))))
    row.replaceWith(oldRows.get(keyOf(row)) ?? row);
  return parts;
}

/** The same control, or the row that a device's game has now that it is on the server.
 * @param {HTMLElement} node @returns {HTMLElement | null | undefined} */
function successorOf(node) {
  if (node.isConnected) return node;
  if (node.id) return byId(node.id);
  const address = addressOf(node)?.replace(/device_\w+/, (id) => held(id)?.sentAs ?? id);
  const link = [...byId("sheet").querySelectorAll("a")].find((each) => addressOf(each) === address);
  return link?.closest("details")?.querySelector("summary") ?? link;
}
