/**
 * The online tables at which it is this visitor's turn: a dot on the word "Friends", and a list.
 * The server is asked when the player comes back, and never on a timer.
 */

import { playsOnline } from "../hosts/bookmarks.js";
import { card, way } from "../kit/cards/cards.js";
import { byId, changed, el, onResume } from "../kit/dom.js";
import { tryOnce } from "../kit/requests/requests.js";
import { format, isolated, named, t } from "../kit/text/strings.js";

/** As last heard. @type {Api.Unfinished[]} */
let tables = [];
/** The table at the box, which says for itself whose turn it is. */
let atTheBox = "";
let [watching, asking] = [false, false];

const rows = el("div");
const list = el("div", { id: "awaiting", hidden: true });

/** Keeps the dot true from now on, and on later visits. */
export function watchTurns() {
  if (!playsOnline.get()) playsOnline.set(true);
  if (!watching) onResume(ask);
  watching = true;
  ask();
}

/** @param {string} id @param {AbortSignal} signal Ends when another game takes the box. */
export function watchOtherTurns(id, signal) {
  atTheBox = id;
  signal.addEventListener("abort", () => {
    atTheBox = "";
    tables = tables.filter((table) => table.id !== id);
    ask();
  });
  draw();
  watchTurns();
}

/** A card of those tables, which is hidden while there are none. */
export function awaitingTables() {
  if (playsOnline.get()) watchTurns();
  list.replaceChildren(card(t("awaiting.title"), rows));
  return list;
}

/** Its troubles go unsaid, since the screen on show may need no server. */
async function ask() {
  if (asking || !playsOnline.get()) return;
  asking = true;
  /** @type {{body?: MyGames}} */
  const { body } = await tryOnce("GET", "/me/games");
  asking = false;
  if (!body) return;
  tables = body.unfinished.filter((table) => table.online && table.your_turn);
  if (!body.me) playsOnline.set(false);
  draw();
}

function draw() {
  const [word, count] = [byId("friends"), tables.filter(({ id }) => id !== atTheBox).length];
  word.classList.toggle("dotted", count > 0);
  if (count) word.setAttribute("aria-label", t("awaiting.dot", { count }));
  else word.removeAttribute("aria-label");
  list.hidden = !tables.length;
  if (changed(rows, `${tables.map(({ id }) => id)}`)) rows.replaceChildren(...tables.map(rowOf));
}

/** @param {Api.Unfinished} table */
function rowOf(table) {
  const others = table.seats.filter((seat) => !seat.mine && seat.name);
  const people = others.filter((seat) => seat.handed_over || !seat.computer);
  const [names, game] = [people.map(({ name }) => isolated(name)), named("format", table.format)];
  return way(format(names) || game, names.length ? game : "", `/games/${table.id}`);
}
