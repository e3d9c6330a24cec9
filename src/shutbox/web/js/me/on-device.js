/** The games that only this device has. */

import { allHeld } from "../box/device-games.js";
import { wayBack } from "../box/meanwhile.js";
import { card, link, p, way } from "../kit/cards.js";
import { boot, el, sleep } from "../kit/dom.js";
import { localTime } from "../kit/notation.js";
import { isInReach, tryOnce } from "../kit/requests.js";
import { arrive } from "../kit/router.js";
import { t } from "../kit/strings.js";
import { deletion } from "./deletion.js";
import { noted, titleOf } from "./rows.js";

/** Between two looks for the server, in milliseconds. */
const PAUSE = 4000;

/** @param {Held} game */
function heldRow({ saved, at, summary }) {
  const { over, level, outcome, points } = summary;
  const ending = level ? t(`me.${outcome}`, { points: points ?? 0 }) : t("me.held.over");
  const title = titleOf({ ...summary, day: null });
  const row = way(title, over ? ending : t("me.unfinished"), `/games/${saved.id}`);
  return noted(row, localTime(new Date(at).toISOString()));
}

/** Lessons are listed nowhere. @param {boolean} [all] With those that the server has too. */
export function deviceGames(all) {
  const games = allHeld().filter(({ summary, sentAs }) => !summary.lesson && (all || !sentAs));
  return games.length > 0 && card(t("me.held"), el("div", {}, ...games.map(heldRow)));
}

/** My games, with no server to ask. @returns {Sheet} */
export function withoutServer() {
  const games = deviceGames(true);
  const adviser = link(t("adviser.link"), "/adviser", true);
  if (!boot.site) {
    const content = [card(null, p(t("me.offline"))), wayBack(), games, adviser];
    return { title: t("nav.me"), content, whileShown: awaitServer };
  }
  const about = card(null, p(t(games ? "me.site" : "me.empty")));
  return {
    title: t("nav.me"),
    content: [about, games, adviser, allHeld().length > 0 && deletion(t("me.site.delete"))],
  };
}

/** The server has just answered, however slowly. */
let justHeard = false;

export async function serverAnswers() {
  const heard = justHeard;
  justHeard = false;
  return heard || isInReach();
}

/** @param {AbortSignal} signal */
async function awaitServer(signal) {
  do await sleep(PAUSE);
  while (!signal.aborted && (await tryOnce("GET", "/variants")).trouble);
  justHeard = !signal.aborted;
  if (justHeard) arrive();
}
