/** After a lesson: the number facts that each pupil made, which needed help, and what each move left. */

import { host } from "../../hosts/host.js";
import { card, p, stack } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { Refusal } from "../../kit/requests/requests.js";
import { t } from "../../kit/text/strings.js";
import { throwGridAt } from "../../widgets/throw-grid.js";
import { pairOf, workOn } from "./desk.js";
import { mark, markedFact, PAIR } from "./marks.js";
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

/** @param {string} id @returns {Promise<Sheet | string>} */
export default async function facts(id) {
  const ids = pairOf(id);
  const games = await Promise.all(ids.filter(Boolean).map((each) => host.read(each)));
  if (games.some((game) => game.seats.length > 1 || game.real_dice)) return `/games/${id}`;
  const key = /** @type {const} */ (["alone", "helped"]).map((kind) =>
    el("span", { class: "fact" }, mark(kind), t(`lesson.facts.${kind}`)),
  );
  return {
    title: t("lesson.facts"),
    content: [
      el("p", { class: "facts-key" }, ...key),
      ...games.map((game, at) => pupil(game, ids.length > 1 ? t(`lesson.box.${PAIR[at]}`) : null)),
      p(t("lesson.facts.private")),
    ],
  };
}
