/** What a table adds to the box. */

import { byId, el, setText } from "../dom.js";
import { plays, views } from "../state.js";
import { t } from "../strings.js";
import { isYou, nameOf } from "../words.js";
import { keepAwake } from "./awake.js";
import { controls } from "./controls.js";
import { followTable } from "./live.js";
import { drawKeypad, leavable, pick, tap } from "./real-dice.js";
import { drawScores } from "./scores.js";
import { status, verdict } from "./words.js";

const handOver = el("p", { id: "hand-over", class: "over-tray", hidden: true });
byId("tray").append(handOver);

/** @param {Sitting} sitting @param {Scene} scene */
function drawTable({ game, mode, inHand }, { phase, seat, last, turn, goal }) {
  const table = mode?.name === "table";
  // Dice would mean nothing before a turn's first throw, or for a box told only by its end.
  const shared = game.online || !isYou(game, seat);
  const begins = shared && !last && !inHand && (turn ? !game.real_dice : phase === "watch");
  let words =
    table &&
    begins &&
    t(isYou(game, seat) ? "table.your-turn" : "table.turn", { name: nameOf(game, seat) });
  if (last?.type === "leave") words = t("table.left", { penalty: last.ended?.penalty ?? 0 });
  handOver.hidden = !(table && words);
  if (words) setText(handOver, words);
  byId("box").classList.toggle("reopening", goal === "reopen");
  keepAwake(table && phase !== "result");
}

views.push(drawTable, drawScores, drawKeypad, followTable);

/**
 * Whether an ended box gives way with no tap: online, where others are waiting, and between
 * one computer and the next.
 * @param {Sitting} sitting @param {Scene} scene
 */
function goesOnAlone({ game, shown }, { seat }) {
  const next = game.events[shown];
  return game.online ? Boolean(next ?? game.turn) : Boolean(next) && !plays(game, seat);
}

/** @type {Mode} */
export const mode = {
  name: "table",
  status,
  controls,
  pickable: leavable,
  pick,
  tap,
  verdict,
  goesOnAlone,
};
