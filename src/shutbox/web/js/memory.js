/** What this browser remembers. Where storage is forbidden, it lasts until the page is closed. */

const DEFAULTS = {
  level: /** @type {Level} */ ("medium"),
  sound: true,
  autoShut: false,
  fast: false,
  /** With real dice: tap in only what was left open, not each throw. */
  leaving: false,
  /** The names last used at a table, and at one that was joined. */
  names: /** @type {string[]} */ ([]),
  guest: "",
  /** The box being worked out, and the rules that its address gave. */
  lesson: { id: "", search: "", conceded: false },
  /** The latest move, and the game and seq that it was made at. */
  unsent: { place: "", tiles: /** @type {number[]} */ ([]) },
  /** The game to go back to. */
  unfinished: "",
  /** For recent games: the commitment as first seen, and how far the player has gone on. */
  games: /** @type {Record<string, {commitment: string, passed: number}>} */ ({}),
};
const KEY = "shutbox";
const GAMES_KEPT = 50;

export const memory = { ...DEFAULTS };

/** Another tab may have written since. */
function refresh() {
  try {
    Object.assign(memory, JSON.parse(localStorage.getItem(KEY) ?? "{}"));
  } catch {}
}

refresh();

/** @param {Partial<typeof DEFAULTS>} changes */
export function remember(changes) {
  refresh();
  Object.assign(memory, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(memory));
  } catch {}
}

/** @param {Sitting} sitting */
export function rememberPlace({ game, passed, mode }) {
  if (!game.id || mode?.begun || !game.seats.some((seat) => seat.mine)) return;
  refresh();
  const commitment = memory.games[game.id]?.commitment ?? game.commitment;
  const games = Object.entries({ ...memory.games, [game.id]: { commitment, passed } });
  const over = game.result && passed >= game.events.length;
  const another = memory.unfinished === game.id ? "" : memory.unfinished;
  remember({
    games: Object.fromEntries(games.slice(-GAMES_KEPT)),
    unfinished: over ? another : game.id,
  });
}

export function forgetEverything() {
  try {
    localStorage.removeItem(KEY);
  } catch {}
}
