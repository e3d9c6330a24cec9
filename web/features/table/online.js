/** An online table on the box: what the others play, and how long they have kept it waiting. */

import { catchUp } from "../../box/actions.js";
import { narrate } from "../../box/playback.js";
import { state, update } from "../../box/sitting.js";
import { plays } from "../../game/seats/seated.js";
import { follow } from "../../hosts/follow.js";
import { t } from "../../kit/text/strings.js";

/** How many of the last seconds before a stand-in may play are counted down in the status line. */
export const COUNTED_DOWN = 80;

const watch = {
  id: "",
  following: new AbortController(),
  /** A change that the box has yet to be given. @type {Game | null} */
  news: null,
  /** The game that `idleAt` was worked out from. @type {Game | null} */
  timed: null,
  idleAt: 0,
};

/** @type {ReturnType<typeof setTimeout> | undefined} */
let idleTimer;

const secondsLeft = () => Math.max(0, Math.ceil((watch.idleAt - Date.now()) / 1000));

/**
 * The seconds until this player may have the computer play for whoever keeps the table waiting.
 * @param {Sitting} sitting @returns {number | null} Null until that is worth saying.
 */
export function untilStandIn({ game, busy }) {
  const waits = game.turn && !plays(game, game.turn.seat) && !busy;
  const may = game === watch.timed && game.seats.some((_, seat) => plays(game, seat));
  const seconds = secondsLeft();
  return waits && may && (game.no_hurry || seconds <= COUNTED_DOWN) ? seconds : null;
}

/** Ticks once a minute during a long wait, and once a second during the countdown. */
function tickLater() {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(tick, 1000 * Math.max(1, Math.min(60, secondsLeft() - COUNTED_DOWN)));
}

function tick() {
  tickLater();
  const seconds = state.sitting ? untilStandIn(state.sitting) : null;
  if (!state.sitting || seconds === null) return;
  update(state.sitting);
  if (seconds) return;
  clearTimeout(idleTimer);
  narrate(state.sitting);
}

export function stopFollowing() {
  watch.following.abort();
  clearTimeout(idleTimer);
  Object.assign(watch, { id: "", news: null, timed: null, following: new AbortController() });
}

/** @param {Sitting} sitting */
export function followTable({ game, sending }) {
  const id = game.online && !game.rematch ? game.id : "";
  if (id !== watch.id) {
    stopFollowing();
    watch.id = id;
    if (id) follow(game, hear, watch.following.signal);
  }
  // This is called while the box is being drawn, so the news must wait until that is done.
  if (watch.news && !sending) queueMicrotask(() => hear(watch.news));

  if (id && game !== watch.timed) {
    const wait = (game.idle_in ?? 0) * 1000;
    Object.assign(watch, { timed: game, idleAt: Date.now() + wait });
    tickLater();
  }
  const myTurn = id && game.turn && plays(game, game.turn.seat);
  if (myTurn || document.body.dataset.screen === "box")
    document.title = t(myTurn ? "table.title" : "title");
}

/** News waits for the answer to the player's own action, which it may include. @param {Game | null} game */
function hear(game) {
  watch.news = state.sitting?.sending ? game : null;
  if (game && state.sitting) catchUp(state.sitting, game);
}
