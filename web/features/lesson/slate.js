/** The lesson's slate: the rule, then each sum with its help, and at last the facts that were made. */

import { solved, written } from "../../game/number-sentences.js";
import { byId, changed, el } from "../../kit/dom.js";
import { setFittedText } from "../../kit/text/fitting.js";
import { t } from "../../kit/text/strings.js";
import { drawPicture } from "../../widgets/pictures/counting.js";
import { choose, factsShown, questionAt } from "./answers.js";
import { answerTo, HELP, pictureAt, sumInHand } from "./coach.js";
import { praise, rule, said } from "./lines.js";
import { countedMarks, markedFact } from "./marks.js";
import { markOf } from "./sums.js";

/** The slate's lines, and the most letters in a fact that leave room for a second beside it. */
const [LINES, SHORT_FACT] = [4, 12];

/** @typedef {import("./answers.js").Question} Question */

/** @param {Sitting} sitting @param {Question} question */
function working(sitting, question) {
  const { task, attempt } = question;
  const sum = sumInHand(task, attempt);
  const picture = sum && pictureAt(sum, attempt.help);
  /** @param {Sum} each */
  const option = (each) =>
    el(
      "button",
      {
        id: `sum-${each.operation}`,
        type: "button",
        "aria-pressed": `${each === sum}`,
        onclick: () => choose(sitting, question, each.operation),
      },
      written(each),
    );
  const asked =
    sum &&
    sum.numbers.length > 1 &&
    (attempt.help < HELP.answer ? `${written(sum)} = ?` : solved(sum));
  const heading =
    task.sums.length > 1
      ? el(
          "div",
          { class: "which-sum", role: "group", "aria-label": t("lesson.choose") },
          ...task.sums.map(option),
        )
      : !(picture && !asked) && el("b", {}, asked || t(sum ? "lesson.dots" : "lesson.look"));
  return [heading, picture && drawPicture(picture, sum)].filter(
    (node) => typeof node === "object" && node !== null,
  );
}

/** Every fact or, with no room for that, a count of the marks and then the hearts first. @param {Fact[]} facts */
function summary(facts) {
  const abreast = facts.every(({ text }) => text.length <= SHORT_FACT) ? 2 : 1;
  const item = (/** @type {Fact} */ fact) => el("li", {}, markedFact(fact));
  if (facts.length <= abreast * LINES) return facts.map(item);
  const hearts = facts.filter((fact) => markOf(fact) === "helped");
  const shown = [...new Set([...hearts, ...facts])].slice(0, abreast * (LINES - 1));
  return [el("li", { class: "marks" }, ...countedMarks(facts)), ...shown.map(item)];
}

/** The tiles of the answer are ringed, and still the pupil's to pick. @param {number[]} tiles */
export function pointTo(tiles = []) {
  [...byId("rack").children].forEach((tile, at) => {
    tile.classList.toggle("answer", tiles.includes(at + 1));
  });
}

/** Draws it, and gives what there is on it to read aloud. @param {HTMLElement} board @param {Sitting} sitting @param {Scene} scene */
export function drawSlate(board, sitting, scene) {
  const [question, facts] = [questionAt(sitting, scene), factsShown(sitting)];
  pointTo(question ? answerTo(question.task, question.attempt) : []);
  /** @param {unknown} key @param {() => Node[]} parts */
  function chalk(key, parts) {
    if (!changed(board, JSON.stringify(key))) return;
    const focused = board.contains(document.activeElement) && document.activeElement?.id;
    board.replaceChildren(...parts());
    if (focused) (byId(focused) ?? byId("main")).focus();
  }
  if (question) {
    chalk([question.index, question.attempt], () => working(sitting, question));
    const sum = sumInHand(question.task, question.attempt);
    return sum && sum.numbers.length > 1 && !question.attempt.help ? `${written(sum)}.` : "";
  }
  const latest = facts.at(-1);
  if (latest && scene.phase === "ended") {
    chalk("facts", () => [el("ul", { "aria-label": t("lesson.facts") }, ...summary(facts))]);
    return "";
  }
  // The last throw stays on the slate until the host has taken its move.
  if (sitting.flipped.length) return "";
  const words = said(latest ? praise(latest) : rule(sitting.game.rules));
  const paragraph = () => el("p", { class: latest ? "praise" : "rule" });
  chalk(facts.length, () =>
    latest ? [el("b", {}, markedFact(latest)), paragraph()] : [paragraph()],
  );
  setFittedText(/** @type {HTMLElement} */ (board.lastElementChild), words);
  return latest ? `${latest.text}. ${words}` : words;
}
