/** The device, as the host of a game. It draws the seed, and keeps the game after every action. */

import { loadSettings } from "../../game/rules/settings.js";
import { joined } from "../../game/sentences.js";
import { because } from "../../kit/requests/causes.js";
import { Refusal } from "../../kit/requests/requests.js";
import { showNotice } from "../../kit/screens/notice.js";
import { t } from "../../kit/text/strings.js";
import { can } from "../abilities.js";
import { merged } from "../events.js";
import { randomHex } from "../random-hex.js";
import { engine, startEngine } from "./engine.js";
import { askToKeepStorage, held, hold, isUnsaved } from "./games.js";
import { datedRecord, justPlayed } from "./held-game.js";
import { keepSendingUp } from "./uploads.js";

const [ID_BYTES, SEED_BYTES] = [10, 32];

startEngine();

const drawFresh = () => ({ id: `device_${randomHex(ID_BYTES)}`, seed: randomHex(SEED_BYTES) });

/** @param {object} asked @param {Cause} cause Why the server is not the host. */
export async function start(asked, cause) {
  const { variant, ...settings } = /** @type {Device.NewGame & {variant?: string}} */ (asked);
  const box = variant ? (await loadSettings()).variants[variant] : undefined;
  const game = await open(await engine("begin", settings, drawFresh(), box));
  const unsaved = isUnsaved(game.id) && !game.lesson && t("device.unsaved");
  if (can.playOnline) showNotice(joined(because(cause, "device.begun"), unsaved));
  return game;
}

/** @param {object} settings */
export const startForClass = async (settings) =>
  open(await engine("begin", /** @type {Device.NewGame} */ (settings), drawFresh()), true);

/** @type {Host["read"]} */
export async function read(id, known) {
  const game = heldGame(id);
  const view = await engine("view", game.saved, known?.event_count);
  if (!known) getReady(game.saved);
  return shown(game, view, known);
}

/** @type {Host["act"]} */
export async function act(known, action) {
  const before = atSeq(known);
  if (before.sentAs && action.type === "undo") throw new Refusal(422, { code: "sent-up" });
  const fresh = drawFresh();
  const saved = await engine("act", before.saved, /** @type {Device.Action} */ (action), fresh);
  const view = await engine("view", saved, known.event_count);
  if (action.type === "rematch") await open(await engine("rematchOf", before.saved, fresh));
  // Another tab may have played meanwhile, or sent the game up.
  const game = justPlayed(saved, view, atSeq(known));
  hold(game);
  if (view.result && !game.forClass) keepSendingUp();
  // A pupil is not asked about storage.
  if (view.result && !view.lesson) askToKeepStorage();
  return shown(game, view, known);
}

/** @param {Device.Saved} saved @param {true} [forClass] */
async function open(saved, forClass) {
  const view = await engine("view", saved);
  const game = { ...justPlayed(saved, view), forClass };
  hold(game);
  getReady(saved);
  return shown(game, view);
}

/** Solves the box while the player thinks, once the action in hand has had its turn. @param {Device.Saved} saved */
const getReady = (saved) => setTimeout(() => engine("prepare", saved).catch(() => {}), 400);

/** @param {string} id */
function heldGame(id) {
  const game = held(id);
  if (!game) throw new Refusal(404, { code: "another-device" });
  return game;
}

/** @param {Game} known */
function atSeq({ id, seq }) {
  const game = heldGame(id);
  if (game.saved.seq !== seq) throw new Refusal(409, { code: "wrong-seq" });
  return game;
}

/** A review is the server's to give, and a game that it has can't change any more.
 * @param {Held} game @param {Api.GameView} view @param {Game} [known] @returns {Game} */
const shown = ({ sentAs }, view, known) => ({
  ...merged(known?.events ?? [], view),
  may_undo: view.may_undo && !sentAs,
  reviewable: view.reviewable && can.keepGames,
});

/** @param {string} id */
export const recordOf = (id) => datedRecord(heldGame(id));
