/** Keeps an online table up to date, and brings it along to its rematch. */

import { refresh } from "../box/intents.js";
import { plays } from "../box/scene.js";
import { state, update } from "../box/sitting.js";
import { listen } from "../box/stream.js";
import { go } from "../kit/router.js";
import { t } from "../kit/strings.js";

const RESULT_IN_VIEW = 1500;

const watch = {
  id: "",
  following: new AbortController(),
  /** The latest seq that the stream has told of. */
  heard: 0,
  fetching: false,
  /** The game that `idleAt` was worked out from. @type {Game | null} */
  timed: null,
  idleAt: 0,
  /** The game that was seen here before it had a rematch. */
  awaitsRematch: "",
};

/** @type {ReturnType<typeof setTimeout> | undefined} */
let idleTimer;

/** Whether others may now move the table along. @param {Game} game */
export const isIdle = (game) => game.online && game === watch.timed && Date.now() >= watch.idleAt;

async function catchUp() {
  if (watch.fetching || !state.sitting) return;
  watch.fetching = true;
  await refresh(state.sitting);
  watch.fetching = false;
  const { game, sending } = state.sitting;
  if (!sending && game.id === watch.id && watch.heard > game.seq) setTimeout(catchUp, 200);
}

export function stopFollowing() {
  watch.following.abort();
  Object.assign(watch, { id: "", heard: 0, following: new AbortController() });
}

/** @param {Sitting} sitting */
export function followTable({ game, sending }) {
  const id = game.online && !game.rematch ? game.id : "";
  if (id !== watch.id) {
    stopFollowing();
    watch.id = id;
    if (id) listen(id, hear, watch.following.signal);
  }
  if (id && !sending && watch.heard > game.seq) catchUp();

  if (id && game !== watch.timed) {
    const wait = (game.idle_in ?? 0) * 1000;
    Object.assign(watch, { timed: game, idleAt: Date.now() + wait });
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => state.sitting && update(state.sitting), wait + 50);
  }
  const myTurn = id && game.turn && plays(game, game.turn.seat);
  if (myTurn || document.body.dataset.screen === "box")
    document.title = t(myTurn ? "table.title" : "title");

  if (!game.rematch) watch.awaitsRematch = game.id;
  else if (watch.awaitsRematch === game.id) {
    watch.awaitsRematch = "";
    const onward = () => location.pathname.includes(game.id) && go(`/games/${game.rematch}`);
    setTimeout(onward, game.online ? RESULT_IN_VIEW : 0);
  }
}

/** @param {number} seq */
function hear(seq) {
  if (Number.isFinite(seq)) watch.heard = seq;
  if (state.sitting && seq > state.sitting.game.seq) catchUp();
}
