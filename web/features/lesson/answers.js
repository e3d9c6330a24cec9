/** What a pupil can do about a throw. */

import { shut } from "../../box/actions.js";
import { narrate, settle } from "../../box/playback.js";
import { sceneOf } from "../../box/scene.js";
import { update } from "../../box/sitting.js";
import { announce } from "../../kit/announcer.js";
import { byId } from "../../kit/dom.js";
import { afterAsking, afterGivingUp, afterOffer, HELP } from "./coach.js";
import { desk, keepDesk, noteWork, workOn } from "./desk.js";
import { coaching, praise, said } from "./lines.js";
import { tellTeacher } from "./live.js";
import { factOf, factsOf, taskOf } from "./sums.js";

/** @typedef {{task: Task, attempt: Attempt, index: number}} Question */

/** The throw that waits for an answer, if any. @param {Sitting} sitting @param {Scene} scene @returns {Question | null} */
export function questionAt({ game, shown }, { turn }) {
  if (!turn?.dice) return null;
  const thrown = game.events[shown - 1];
  const attempt = workOn(game).attempts[thrown.index] ?? { help: HELP.none };
  return {
    task: taskOf(game.rules, thrown, turn.moves, shown === 1),
    attempt,
    index: thrown.index,
  };
}

/** @param {Sitting} sitting */
export const factsShown = ({ game, shown }) =>
  factsOf(game.rules, game.events.slice(0, shown), workOn(game).attempts);

/** @param {Game} game @param {number} index @param {Attempt} attempt */
const note = (game, index, attempt, over = false) =>
  noteWork(game.id, { over, attempts: { ...workOn(game).attempts, [index]: attempt } });

/** @param {Sitting} sitting @param {Question} question @param {Attempt} attempt @param {number[]} picked */
function coach(sitting, question, attempt, picked = sitting.picked) {
  const { task, index } = question;
  note(sitting.game, index, attempt);
  tellTeacher(sitting.game, question, attempt, false);
  update(sitting, { picked });
  announce(said(coaching(task, attempt)));
}

/** @param {Sitting} sitting @param {Question} question @param {Operation} operation */
export const choose = (sitting, question, operation) =>
  coach(sitting, question, { ...question.attempt, operation, slip: undefined });

/** @param {Sitting} sitting @param {Question} question */
export const askForHelp = (sitting, question) =>
  coach(sitting, question, afterAsking(question.task, question.attempt));

/** @param {Sitting} sitting @param {Question} question */
export function offer(sitting, question) {
  const attempt = afterOffer(question.task, question.attempt, sitting.picked);
  if (attempt.slip) return coach(sitting, question, attempt, []);
  note(
    sitting.game,
    question.index,
    attempt,
    sceneOf(sitting).open.length === sitting.picked.length,
  );
  tellTeacher(sitting.game, question, attempt, true);
  if (desk.ids.includes(sitting.game.id)) keepDesk({ moved: true });
  const { game, shown, picked } = sitting;
  const fact = factOf(game.rules, game.events[shown - 1], picked, attempt.operation);
  announce(`${fact.text}. ${said(praise({ ...fact, attempt }))}`);
  return shut(sitting);
}

/** @param {Sitting} sitting @param {Question} question */
export function giveUp(sitting, question) {
  const { task, attempt, index } = question;
  if (task.moves.length) return coach(sitting, question, afterGivingUp(task, attempt), []);
  note(sitting.game, index, attempt, true);
  tellTeacher(sitting.game, question, attempt, true);
  update(sitting, { picked: [] });
  settle(sitting);
  narrate(sitting);
  byId("main").focus();
}
