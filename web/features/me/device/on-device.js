/** The games that only this device has. */

import { hasLevelsBox } from "../../../game/rules/level-box.js";
import { loadSettings, offered } from "../../../game/rules/settings.js";
import { variantOf } from "../../../game/rules/variants.js";
import { can } from "../../../hosts/abilities.js";
import { allHeld } from "../../../hosts/device/games.js";
import { timesOf } from "../../../hosts/device/held-game.js";
import { card, inColumns, link, p, way } from "../../../kit/cards/cards.js";
import { setText, sleep } from "../../../kit/dom.js";
import { because } from "../../../kit/requests/causes.js";
import { connection, isInReach, tryOnce } from "../../../kit/requests/requests.js";
import { arrive } from "../../../kit/screens/router.js";
import { localTime } from "../../../kit/text/notation.js";
import { t } from "../../../kit/text/strings.js";
import { cardOfRows } from "../../../widgets/card-of-rows.js";
import { wayBack } from "../../../widgets/way-back.js";
import { confirmation, deletion } from "../data/deletion.js";
import { replaceColumns } from "../in-place.js";
import { withPlayers } from "../players.js";
import { noted, titleOf } from "../rows.js";
import { storageCard } from "./storage-card.js";

/** Between two looks for the server, in milliseconds. */
const PAUSE = 4000;

/** @param {Held} game */
const isOnAVariant = ({ saved: { setup } }) => Boolean(setup.level) && !hasLevelsBox(setup);

/** The variants' names may be out of reach, so they are loaded only if a listed match needs one. */
export async function loadBoxNames() {
  if (allHeld().some(isOnAVariant)) await loadSettings();
}

/** @param {Device.Saved} saved */
const seatsOf = ({ setup, names }) =>
  setup.seats.map(({ computer }, seat) => ({
    name: names[seat] ?? "",
    computer,
    open: false,
    handed_over: false,
    mine: !computer,
  }));

/** @param {Held} game */
function heldRow(game) {
  const { saved, at, summary } = game;
  const { over, level, outcome, points } = summary;
  const ending = level ? t(`me.${outcome}`, { points: points ?? 0 }) : t("me.held.over");
  const variant = offered.variants && isOnAVariant(game) ? variantOf(saved.setup.rules) : null;
  const title = titleOf({ ...summary, variant, day: null });
  const row = way(title, over ? ending : t("me.unfinished"), `/games/${saved.id}`);
  const when = localTime(new Date(timesOf(game).finishedAt ?? at).toISOString());
  return noted(row, level ? when : withPlayers({ seats: seatsOf(saved) }, when));
}

/** Lessons are listed nowhere. @param {Held[]} games */
export function deviceGames(games) {
  const rows = games.filter(({ summary }) => !summary.lesson).map(heldRow);
  return cardOfRows(t("me.held"), rows);
}

/** My games, with no server to ask. @returns {Sheet} */
export function withoutServer() {
  const storage = storageCard(() => storage.node.isConnected && replaceColumns([content()]));
  const why = p("");
  function content() {
    storage.update();
    const [games, adviser] = [deviceGames(allHeld()), link(t("adviser.link"), "/adviser", true)];
    if (can.keepGames) return [card(null, why), wayBack(), storage.node, games, adviser];
    const erasure = deletion(t("me.site.delete"));
    return [!games && card(null, p(t("me.empty"))), storage.node, games, adviser, erasure];
  }
  return {
    title: t("nav.me"),
    content: [inColumns([confirmation(), ...content()])],
    whileShown: can.keepGames ? (signal) => awaitServer(why, signal) : undefined,
  };
}

/** The server has just answered, however slowly. */
let justHeard = false;

export async function serverAnswers() {
  const heard = justHeard;
  justHeard = false;
  return heard || isInReach();
}

/** @param {HTMLElement} why Says what keeps it away, which may change. @param {AbortSignal} signal */
async function awaitServer(why, signal) {
  do {
    setText(why, because(connection.cause, "me.offline"));
    await sleep(PAUSE);
  } while (!signal.aborted && (await tryOnce("GET", "/variants")).trouble);
  justHeard = !signal.aborted;
  if (justHeard) arrive();
}
