/** A mistake: offered again with its answer hidden, and then explained. */

import { amount } from "../../game/amounts.js";
import { choiceName, tileName } from "../../game/choice-names.js";
import { unbroken } from "../../game/reason.js";
import { about, joined } from "../../game/sentences.js";
import { askWhy } from "../../hosts/advice.js";
import { buttons, card, p, stack } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { button, outcomeLine, redraw, reporting } from "../../kit/forms/forms.js";
import { Refusal } from "../../kit/requests/requests.js";
import { note, notes } from "../../kit/screens/address.js";
import { t } from "../../kit/text/strings.js";
import { sketch } from "../../widgets/pictures/sketch.js";
import { explanation } from "./explanation.js";
import { badge } from "./labels.js";
import { retry } from "./retry.js";

/** @param {Game} game @param {Decision} decision */
export function mistake(game, decision) {
  const { event, seat, round, open, dice, chosen, cost, label } = decision;
  const { rules } = game;
  const [body, line] = [stack(), outcomeLine()];

  /** One request brings all that a retry and its explanation need. @param {(advice: Advice) => void} next */
  const withAdvice = (next) =>
    reporting(line, async () => {
      line.textContent = t("answer.pending");
      const move = dice ? chosen : undefined;
      const advice = await askWhy({ rules, open, dice, move });
      if (advice.problem) throw new Refusal(422, advice.problem);
      line.textContent = "";
      next(advice);
    });

  /** @param {Advice} advice @param {Api.WeighedChoice} [found] The player's own answer. */
  function explain(advice, found) {
    const hadFocus = body.contains(document.activeElement);
    note({ explained: [...new Set(notes().explained).add(event)] });
    const best = found ?? advice.reasons[0];
    const words = t(found ? "review.right" : "review.best", {
      choice: choiceName(rules, best.choice),
    });
    const verdict = el("p", { class: "finding", tabindex: -1 }, words);
    redraw(body, [verdict, ...explanation(game, decision, advice, best)]);
    if (hadFocus) verdict.focus();
  }

  /** @param {Advice} advice */
  function offer(advice) {
    // The second half of a double tap on "Try it again" may land here.
    const once = (/** @type {Event} */ tap) =>
      /** @type {UIEvent} */ (tap).detail > 1 || explain(advice);
    const giveUp = button(t("review.show"), once, true);
    const found = (/** @type {Api.WeighedChoice} */ answer) => explain(advice, answer);
    redraw(body, retry(game, decision, advice.reasons, found, giveUp));
    /** @type {HTMLElement | null} */ (body.querySelector("input:enabled, button"))?.focus();
  }

  const picked = dice ? [chosen].flat() : [];
  const show = button(t("review.show"), withAdvice(explain), true);
  redraw(body, [
    sketch({ tiles: rules.tiles, rows: rules.rows, open, picked, dice: dice ?? undefined }),
    el(
      "p",
      { class: "unseen" },
      t("say.open", { tiles: open.map((tile) => tileName(rules, tile)) }),
    ),
    buttons(button(t("review.retry"), withAdvice(offer)), show),
  ]);
  if (notes().explained?.includes(event)) show.click();

  const choice = unbroken(choiceName(rules, chosen));
  const node = card(
    null,
    el("h2", {}, t("review.choice", { round }), " ", badge(label)),
    p(
      joined(
        about(game, seat, dice ? "review.shut" : "review.threw", { choice }),
        t("review.costs", { cost: amount(rules, cost) }),
      ),
    ),
    body,
    line,
  );
  node.classList.add("mistake");
  return node;
}
