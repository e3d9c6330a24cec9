/** The games for a table: on one device, with real dice, or online. */

import { isYou } from "../box/seat-names.js";
import { markWay } from "../box/surround.js";
import { hasOwnBoxes } from "../box/turns.js";
import { about } from "../box/words.js";
import { keepAwake } from "../kit/awake.js";
import { byId, el, lend, setText } from "../kit/dom.js";
import { t } from "../kit/strings.js";
import { drawScores, slate } from "./chalk.js";
import { buttons } from "./choices.js";
import { status, unsaid } from "./commentary.js";
import { correct, drawQuestion, question } from "./final-entry.js";
import { followTable, stopFollowing } from "./live.js";
import { drawKeypad, entry, keypad, tap } from "./real-dice.js";
import { tellOfRematch } from "./rematch.js";
import { setAgain } from "./set-again.js";
import { crowd, drawSides, sides } from "./sides.js";
import { comeBack, drawComeBack } from "./stand-ins.js";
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

const VIEWS = [
  drawHandOver,
  drawSides,
  drawScores,
  drawKeypad,
  drawQuestion,
  drawComeBack,
  followTable,
  tellOfRematch,
];

/** @type {Mode} */
export const mode = {
  furnish(signal) {
    markWay("friends");
    byId("slate").append(slate, crowd, comeBack);
    lend(/** @type {Element} */ (byId("tray").parentElement), sides, signal);
    for (const node of [handOver, keypad, question]) lend(byId("tray"), node, signal);
    signal.addEventListener("abort", () => keepAwake("table", false));
    signal.addEventListener("abort", stopFollowing);
    return (sitting, scene) => {
      for (const draw of VIEWS) draw(sitting, scene);
      keepAwake("table", scene.phase !== "result");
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
