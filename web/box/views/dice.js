/** The dice, and the running sum beneath them. */

import { runningSum, totalsOf } from "../../game/throws.js";
import { byId, setText } from "../../kit/dom.js";
import { t } from "../../kit/text/strings.js";

const inTray = byId("dice");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const RESTING = [5, 2, 6, 3];

/** The throw that has left the hand, and that the state has yet to show. @type {number[] | null} */
let landing = null;

/** @param {number} reach */
const upTo = (reach) => (Math.random() * 2 - 1) * reach;

/** @param {HTMLElement} group It holds at least one die. @param {number[]} faces */
export function layDice(group, faces) {
  while (group.children.length > faces.length) group.lastElementChild?.remove();
  while (group.children.length < faces.length) group.append(group.children[0].cloneNode(true));
  group.querySelectorAll(".cube").forEach((cube, index) => {
    cube.setAttribute("data-face", `${faces[index]}`);
  });
}

/** @param {number[]} faces @param {number} duration */
export function tumble(faces, duration) {
  landing = faces;
  inTray.classList.remove("held");
  layDice(inTray, faces);
  throwDice(inTray, duration);
}

/** Sends the dice across the baize. @param {HTMLElement} group @param {number} duration */
export function throwDice(group, duration) {
  // One path for all, so that each keeps to its lane.
  const path = [
    { offset: 0, translate: "0.7em 0.15em", scale: 1.15 },
    { offset: 0.5, translate: `${-0.8 + upTo(0.2)}em -0.25em`, scale: 1 },
    { offset: 0.72, translate: "-0.3em -0.12em", scale: 1.07 },
  ];
  for (const die of /** @type {HTMLElement[]} */ ([...group.children])) {
    die.style.setProperty("--angle", `${upTo(22)}deg`);
    die.style.setProperty("--drift", `${upTo(0.06)}em`);
    if (stillness.matches) {
      die.animate({ opacity: [0, 1] }, duration);
      continue;
    }
    die.animate(path, duration);
    const axis = `1 ${-0.8 + upTo(0.5)} ${upTo(0.5)}`;
    die.firstElementChild?.animate(
      { rotate: [`${axis} ${-620 + upTo(90)}deg`, `${axis} 0deg`] },
      { duration, easing: "cubic-bezier(0.2, 0.5, 0.5, 1)" },
    );
  }
}

/** @param {Sitting} sitting @param {Scene} scene */
export function drawDice({ game, inHand, picked, flipped }, scene) {
  const { dice, count, last, phase, turn, aided } = scene;
  if (!inHand) landing = null;
  layDice(
    inTray,
    landing ?? RESTING.slice(0, inHand || count).map((face, die) => dice?.[die] ?? face),
  );
  inTray.classList.toggle("moving", inHand > 0);
  inTray.classList.toggle("held", inHand > 0 && !landing);

  const live = !inHand && !flipped.length && phase !== "result" && last?.dice;
  inTray.setAttribute("aria-label", live ? t("dice.showing", { dice: live }) : t("dice.resting"));
  let words = live && aided ? totalsOf(last) : "";
  // Another's lifted tiles are a whole move.
  if (live && aided && picked.length)
    words = runningSum(game.rules, picked, turn ?? { moves: [picked] });
  setText(byId("sum"), words);
  byId("sum").style.setProperty("--letters", `${words.length || 1}`);
}
