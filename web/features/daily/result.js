/** A finished match, on its board. */

import { joined } from "../../game/sentences.js";
import { buttons, card, figure, figures, link } from "../../kit/cards/cards.js";
import { el, setText } from "../../kit/dom.js";
import { button, outcomeLine } from "../../kit/forms/forms.js";
import { share } from "../../kit/share.js";
import { format, t } from "../../kit/text/strings.js";
import { placing } from "./placing.js";
import { againstPar, resultText } from "./shared-text.js";

/**
 * Gives its card, and the way to show its place on the board, which others can change.
 * @param {import("./shared-text.js").Finished} finished @param {Challenge} challenge
 * @param {{title: string | null, url: string, streak: number}} setting
 */
export function result(finished, challenge, { title, url, streak }) {
  const { game, choices } = finished;
  const [numbers, remarks, line] = [figures(), el("p", { class: "centred" }), outcomeLine()];
  const node = card(
    title,
    numbers,
    Boolean(choices) && el("p", { class: "centred lead" }, choices),
    remarks,
    !title && el("p", { class: "centred aside" }, t("board.par.about")),
    buttons(
      button(t("board.share"), () => share(resultText(finished, challenge, url), line)),
      link(t("board.match"), `/games/${game.id}/review`, true),
    ),
    line,
  );

  /** @param {Board} board */
  function place(board) {
    const { me, players } = board;
    const rank = game.ranked && me && t("board.place", { rank: me.rank });
    numbers.replaceChildren(
      figure(format(game.seats[0].points ?? 0), t("board.points")),
      figure(format(game.par ?? 0), t("board.par")),
      ...(rank ? [figure(rank, t("board.rank", { players }))] : []),
    );
    const sentences = [
      againstPar(game),
      game.ranked ? placing(board) : t("board.unranked"),
      streak && t("board.streak", { count: streak }),
    ];
    setText(remarks, joined(...sentences));
  }

  return { node, place };
}
