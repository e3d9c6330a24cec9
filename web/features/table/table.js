/** The games for a table: on one device, with real dice, or online. */

import { markWay } from "../../box/views/labels.js";
import { isYou } from "../../game/seats/names.js";
import { isSeated, plays } from "../../game/seats/seated.js";
import { hasSeededDice } from "../../game/seeded-dice.js";
import { about } from "../../game/sentences.js";
import { hasOwnBoxes } from "../../game/turns.js";
import { byId, el, setText } from "../../kit/dom.js";
import { lend } from "../../kit/lend.js";
import { t } from "../../kit/text/strings.js";
import { keepAwake } from "../../kit/wake-lock.js";
import { watchOtherTurns } from "../../widgets/awaiting.js";
import { buttons } from "./buttons.js";
import { followTable, stopFollowing } from "./online.js";
import { correct, drawQuestion, question } from "./real-dice/final-entry.js";
import { drawKeypad, entry, keypad, tap } from "./real-dice/keypad.js";
import { tellOfRematch } from "./rematch.js";
import { drawScores, slate } from "./scores/slate.js";
import { setAgain } from "./set-again.js";
import { crowd, drawSides, sides } from "./sides.js";
import { comeBack, drawComeBack } from "./stand-ins.js";
import { status, unsaid } from "./status.js";
import { verdict } from "./verdict.js";

const handOver = el("p", { id: "hand-over", class: "over-tray", hidden: true });

/** Dice would mean nothing before a turn's first throw, or for a box told only by its end. @type {View} */
function drawHandOver({ game, inHand }, { phase, seat, last, turn }) {
  const shared = game.online || !isYou(game, seat);
  // A computer's single throw is over before its name could be read.
  const watched = phase === "watch" && !(hasOwnBoxes(game) && game.seats[seat].computer);
  const begins = shared && !last && !inHand && (turn ? !game.real_dice : watched);
  let words = begins && about(game, seat, "table.turn");
  if (last?.type === "leave") words = t("table.left", { penalty: last.ended?.penalty ?? 0 });
  handOver.hidden = !words;
  if (!words) return;
  setText(handOver, words);
  const longest = Math.max(...words.split(" ").map((word) => word.length));
  handOver.style.setProperty("--longest-word", `${longest}`);
}

/** @type {View} */
function drawCheckLink({ game }) {
  byId("check").toggleAttribute("data-nothing-to-check", !hasSeededDice(game));
}

const VIEWS = [
  drawCheckLink,
  drawHandOver,
  drawSides,
  drawScores,
  drawKeypad,
  drawQuestion,
  drawComeBack,
  followTable,
  tellOfRematch,
];

/** @param {Game} game */
const hasCompany = ({ seats, online }) =>
  online || seats.filter((seat) => !seat.computer).length > 1;

/** @type {Mode} */
export const mode = {
  feature: "table",

  furnish(signal, game) {
    markWay(hasCompany(game) ? "friends" : "play");
    byId("slate").append(slate, crowd, comeBack);
    lend(/** @type {Element} */ (byId("tray").parentElement), sides, signal);
    for (const node of [handOver, keypad, question]) lend(byId("tray"), node, signal);
    signal.addEventListener("abort", () => keepAwake("table", false));
    signal.addEventListener("abort", stopFollowing);
    if (game.online && isSeated(game)) watchOtherTurns(game.id, signal);
    return (sitting, scene) => {
      for (const draw of VIEWS) draw(sitting, scene);
      const mayBeDays = sitting.game.no_hurry && !plays(sitting.game, scene.seat);
      keepAwake("table", scene.phase !== "result" && !mayBeDays);
    };
  },

  scene(sitting, usual) {
    return entry(sitting, usual) === "leaving"
      ? { ...usual, pickable: new Set(usual.open) }
      : usual;
  },

  status,
  unsaid,
  buttons,
  verdict,
  digit: tap,
  escape: correct,
  meanwhile: setAgain,
};
