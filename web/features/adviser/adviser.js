/** Any position, with every move ranked. The position is in the address. */

import { PACE } from "../../box/pace.js";
import { choiceName } from "../../game/choice-names.js";
import { mistakeLine, mistakesIn, rulesQuery } from "../../game/rules/address.js";
import { loadSettings } from "../../game/rules/settings.js";
import { ask } from "../../hosts/advice.js";
import { announce } from "../../kit/announcer.js";
import { card, fold, inColumns, link, p, stack } from "../../kit/cards/cards.js";
import { byId, el, setHref, sleep } from "../../kit/dom.js";
import { button, redraw } from "../../kit/forms/forms.js";
import { asked, readdress, withQuery } from "../../kit/screens/address.js";
import { isOffered } from "../../kit/screens/routes.js";
import { t } from "../../kit/text/strings.js";
import { rulesForm } from "../../widgets/fields/rules-form.js";
import { latestAnswer, problemCard } from "../../widgets/latest-answer.js";
import { followed, ranking, reasons, setback } from "./answer.js";
import { goalFields, positionFields } from "./fields.js";
import {
  fresh,
  goalOf,
  lacksTarget,
  places,
  queryOf,
  questionIn,
  thrown,
  underRules,
} from "./question.js";

/** @typedef {import("./question.js").Question} Question */

/** @param {Question} question */
function adviceOn(question) {
  const { rules, open, move } = question;
  return ask({ rules, open, move, dice: thrown(question), goal: goalOf(question) });
}

/** @returns {Promise<Sheet>} */
export default async function adviser() {
  await loadSettings();
  const query = asked();
  const read = questionIn(query);
  let { question } = read;
  const mistakes = [
    ...mistakesIn(query, {}, ["open", "roll", "goal", "move"]),
    ...read.mistakes.map(mistakeLine),
  ];
  const [position, answer] = [el("div", { class: "stack position" }), stack()];
  const lab = link(t("lab.link"), "/lab", true);
  const { answerIn, sayIn } = latestAnswer(adviceOn);
  const { variant, settings } = rulesForm(question.rules, (rules) =>
    change(underRules(question, rules)),
  );

  /** @param {Partial<Question>} changes */
  function keep(changes) {
    question = { ...question, move: undefined, ...changes };
    readdress(withQuery("/adviser", queryOf(question)));
  }

  /** @param {Partial<Question>} changes */
  function change(changes) {
    keep(changes);
    for (const mistake of mistakes) mistake.remove();
    if (changes.open || changes.dice) redraw(position, positionFields(question, change));
    return advise();
  }

  async function advise() {
    setHref(lab, withQuery("/lab", rulesQuery(question.rules)));
    if (lacksTarget(question)) return sayIn(answer, [problemCard(t("adviser.no-target"))]);
    if (!question.open.length && fresh(question.rules).length)
      return sayIn(answer, [card(null, p(t("fits.shut")))]);
    await answerIn(answer, question, (advice) => setback(question, advice) ?? ranked(advice));
  }

  /** Following another move leaves the ranking where it is. @param {Advice} advice */
  function ranked(advice) {
    const [why, play] = [stack(...reasons(question, advice)), button("", playMove)];
    const { rules } = question;
    /** @param {number[]} tiles */
    const shutting = (tiles) => t("adviser.play", { choice: choiceName(rules, tiles) });
    const move = followed(question, advice);
    const slate = ranking(question, advice, (tiles) => {
      keep({ move: tiles });
      play.textContent = shutting(tiles);
      answerIn(why, question, (further) => reasons(question, further));
    });
    if (move) {
      play.textContent = shutting(move);
      announce(t("adviser.announce", { choice: choiceName(rules, advice.moves[0].tiles) }));
    }

    async function playMove() {
      const open = question.open.filter((tile) => !followed(question, advice)?.includes(tile));
      change({ open, dice: places(rules), total: undefined });
      byId("die-1-1").focus({ preventScroll: true });
      position.scrollIntoView({ block: "nearest" });
      // The form may have slid under the finger, and must not take the rest of a double tap.
      form.style.pointerEvents = "none";
      await sleep(PACE.doubleTap);
      form.style.pointerEvents = "";
    }
    return [slate, move ? play : null, why];
  }

  redraw(position, positionFields(question, change));
  await advise();
  const houseRules = fold(t("house.title"), stack(variant, settings));
  const form = card(null, position, ...goalFields(question, change), houseRules);
  form.classList.add("adviser");
  return {
    title: t("adviser.title"),
    content: [...mistakes, inColumns([form], [answer, isOffered("/lab") && lab])],
  };
}
