/** After a lesson: the number facts that each pupil made, and which of them needed help. */

import { server } from "../box/host.js";
import { card, p } from "../kit/cards.js";
import { el } from "../kit/dom.js";
import { t } from "../kit/strings.js";
import { pairOf, workOn } from "./desk.js";
import { mark, markedFact, PAIR } from "./marks.js";
import { factsOf } from "./sums.js";

/** @param {Game} game @param {string | null} title */
function pupil(game, title) {
  const facts = factsOf(game.rules, game.events, workOn(game).attempts);
  const rows = facts.map((fact) => el("li", {}, markedFact(fact)));
  return card(
    title,
    rows.length ? el("ul", { class: "slate facts" }, ...rows) : p(t("lesson.facts.none")),
  );
}

/** @param {string} id @returns {Promise<Sheet | string>} */
export default async function facts(id) {
  const ids = pairOf(id);
  const games = await Promise.all(ids.filter(Boolean).map((each) => server.read(each)));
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
