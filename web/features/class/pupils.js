/** The teacher's list of tablets. A row keeps its place, and stays unfolded, as its news comes. */

import { fold, stack } from "../../kit/cards/cards.js";
import { changed, el, setText } from "../../kit/dom.js";
import { outcomeLine } from "../../kit/forms/forms.js";
import { t } from "../../kit/text/strings.js";
import { forGood } from "../../widgets/for-good.js";
import { animalName, animalPicture } from "../../widgets/pictures/animals.js";
import { answered, asked } from "./facts.js";

/** @param {Api.Pupil} pupil */
export const stateOf = ({ state, stuck_on }) =>
  state === "stuck" && stuck_on
    ? t("class.stuck-on", { fact: asked(stuck_on) })
    : t(`class.state.${state}`);

/** @param {{facts: number, helped: number}} counts */
export const tallyOf = ({ facts, helped }) => t("class.tally", { count: facts, helped });

/** @param {(animal: string) => Promise<unknown>} remove */
export function pupilList(remove) {
  const node = el("div", { class: "pupils" });
  /** @type {Map<string, ReturnType<typeof pupilRow>>} */
  const rows = new Map();

  /** @param {Api.Pupil[]} pupils */
  function draw(pupils) {
    for (const [animal, row] of rows) {
      if (pupils.some((pupil) => pupil.animal === animal)) continue;
      row.node.remove();
      rows.delete(animal);
    }
    for (const pupil of pupils) {
      const row = rows.get(pupil.animal) ?? pupilRow(pupil.animal, remove);
      if (!rows.has(pupil.animal)) node.append(row.node);
      rows.set(pupil.animal, row);
      row.draw(pupil);
    }
  }
  return { node, draw };
}

/** @param {string} animal @param {(animal: string) => Promise<unknown>} remove */
function pupilRow(animal, remove) {
  const [state, tally, facts] = [
    el("span", { class: "state" }),
    el("small"),
    el("ul", { class: "met" }),
  ];
  const words = {
    ask: t("class.remove"),
    keep: t("class.keep"),
    sure: t("class.remove.sure"),
    warning: t("class.remove.about"),
  };
  const line = outcomeLine();
  const node = fold(
    "",
    stack(
      facts,
      forGood(words, line, () => remove(animal)),
      line,
    ),
  );
  const name = el("span", {}, animalName(animal), " ", state, " ", tally);
  node.firstElementChild?.append(animalPicture(animal), name);

  /** @param {Api.Pupil} pupil */
  function draw(pupil) {
    node.dataset.state = pupil.state;
    setText(state, stateOf(pupil));
    setText(tally, tallyOf(pupil));
    if (!changed(facts, JSON.stringify(pupil.met))) return;
    const hardestFirst = [...pupil.met].sort((a, b) => b.help - a.help);
    facts.replaceChildren(
      ...hardestFirst.map((fact) => el("li", {}, el("b", {}, answered(fact)), " ", helpWith(fact))),
    );
  }
  return { node, draw };
}

/** @param {Api.FactCount} fact */
function helpWith({ facts, helped, help }) {
  const level = t(`class.help.${/** @type {0 | 1 | 2 | 3 | 4} */ (help)}`);
  return facts > 1 ? `${level} (${tallyOf({ facts, helped })})` : level;
}
