import { card } from "../kit/cards/cards.js";
import { el } from "../kit/dom.js";

/** A card that lists some rows, or nothing if there are none. @param {string | null} title @param {Node[]} rows */
export const cardOfRows = (title, rows) => rows.length > 0 && card(title, el("div", {}, ...rows));
