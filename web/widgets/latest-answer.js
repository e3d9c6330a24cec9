/** For a form whose answer takes a while: only the latest question is ever answered. */

import { card } from "../kit/cards/cards.js";
import { el } from "../kit/dom.js";
import { button, redraw } from "../kit/forms/forms.js";
import { Refusal } from "../kit/requests/requests.js";
import { t } from "../kit/text/strings.js";

/** @param {string} words @param {...Child} more */
export const problemCard = (words, ...more) =>
  card(null, el("p", { class: "problem", role: "alert" }, words), ...more);

/**
 * `answerIn` empties a node at once, and fills it when its question has been answered.
 * One question is out at a time, so those made with no connection don't pile up.
 * @template Question, Answer
 * @param {(question: Question) => Promise<Answer>} ask
 */
export function latestAnswer(ask) {
  /** @type {Promise<unknown>} */
  let out = Promise.resolve();
  let latest = 0;

  /** @param {HTMLElement} node @param {Question} question @param {(answer: Answer) => Child[]} draw */
  async function answerIn(node, question, draw) {
    const number = ++latest;
    // The page keeps its length meanwhile, so that nothing moves under a finger.
    node.style.minHeight = `${node.offsetHeight}px`;
    redraw(node, [el("p", { class: "pending centred" }, t("answer.pending"))]);
    const answered = out.then(() => (number === latest ? ask(question) : null));
    out = answered.catch((error) => {
      // Once the screen is left, the questions that wait are dropped too.
      if (!(error instanceof Refusal)) latest++;
    });
    let content;
    try {
      const answer = await answered;
      if (answer === null || number !== latest) return;
      content = draw(answer);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (number !== latest) return;
      const retry = button(t("button.retry"), () => answerIn(node, question, draw));
      content = [problemCard(error.message, retry)];
    }
    sayIn(node, content);
  }

  /** For what needs no asking. @param {HTMLElement} node @param {Child[]} content */
  function sayIn(node, content) {
    latest++;
    redraw(node, content);
    node.style.minHeight = "";
  }

  return { answerIn, sayIn };
}
