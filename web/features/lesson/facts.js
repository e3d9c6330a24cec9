/** After a lesson: the number facts that each pupil made, which needed help, and what each move left. */

import { host } from "../../hosts/host.js";
import { stayInClass } from "../../hosts/live-class.js";
import { card, p, stack } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { ifGone, Refusal } from "../../kit/requests/requests.js";
import { arrive } from "../../kit/screens/router.js";
import { t } from "../../kit/text/strings.js";
import { throwGridAt } from "../../widgets/pictures/throw-grid.js";
import { boxesWith, workOn } from "./desk.js";
import { animalFor } from "./live.js";
import { MARKS, mark, markedFact, PAIR } from "./marks.js";
import { factsOf } from "./sums.js";

/** A fact opens to the throws that would have fitted after its move. @param {Rules} rules @param {Fact} fact */
function factRow(rules, fact) {
  const { open } = fact.move;
  const chances = stack();
  async function ontoggle() {
    if (chances.hasChildNodes()) return;
    chances.append(p(t("sheet.loading")));
    const grid = await throwGridAt(rules, open).catch((error) => {
      if (error instanceof Refusal) return p(error.message);
      throw error;
    });
    chances.replaceChildren(...(open.length ? [p(t("lesson.chances"))] : []), grid);
  }
  return el("details", { ontoggle }, el("summary", {}, markedFact(fact)), chances);
}

/** @param {Game} game @param {string | null} title */
function pupil(game, title) {
  const facts = factsOf(game.rules, game.events, workOn(game).attempts);
  const rows = facts.map((fact) => factRow(game.rules, fact));
  return card(
    title,
    rows.length ? el("div", { class: "facts" }, ...rows) : p(t("lesson.facts.none")),
  );
}

/** @param {number} box @param {number} boxes @param {number} turn @param {number} pupils */
const titleOf = (box, boxes, turn, pupils) =>
  [
    boxes > 1 && t("lesson.facts.box", { number: box + 1 }),
    pupils > 1 && t(`lesson.box.${PAIR[turn]}`),
  ]
    .filter(Boolean)
    .join(" · ") || null;

/** @param {string} id @returns {Promise<Sheet | string>} */
export default async function facts(id) {
  const game = await host.read(id);
  if (game.seats.length > 1 || game.real_dice) return `/games/${id}`;
  const boxes = boxesWith(id);
  const cards = boxes.map((ids, box) =>
    ids.map(async (each, turn) => {
      const played = each === id ? game : each && (await host.read(each).catch(ifGone));
      return played ? pupil(played, titleOf(box, boxes.length, turn, ids.length)) : null;
    }),
  );
  const key = MARKS.map((kind) =>
    el("span", { class: "fact" }, mark(kind), t(`lesson.facts.${kind}`)),
  );
  return {
    title: t("lesson.facts"),
    content: [
      el("p", { class: "facts-key" }, ...key),
      ...(await Promise.all(cards.reverse().flat())),
      p(t("lesson.facts.stars")),
      p(t(animalFor(game) ? "lesson.class.facts" : "lesson.facts.private")),
    ],
    whileShown(signal) {
      if (animalFor(game)) stayInClass(signal, arrive);
    },
  };
}
