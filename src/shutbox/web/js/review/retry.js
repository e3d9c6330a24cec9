/** A costly choice beside the best one, and a chance to make it again. */

import { ask, choiceName } from "../box/advice.js";
import { tileSwitches } from "../box/house-rules.js";
import { pickable } from "../box/selection.js";
import { faces, sketch } from "../box/sketch.js";
import { about } from "../box/words.js";
import { withQuery } from "../kit/address.js";
import { buttons, card, link, p, stack } from "../kit/cards.js";
import { el } from "../kit/dom.js";
import { button, outcomeLine, redraw } from "../kit/forms.js";
import { decimal } from "../kit/notation.js";
import { sum } from "../kit/numbers.js";
import { t } from "../kit/strings.js";

/** @param {Game} game @param {Decision} decision */
export function costlyChoice(game, decision) {
  const { seat, round, open, dice, chosen, best, cost } = decision;
  const box = { tiles: game.rules.tiles, open, dice: dice ?? undefined };
  /** @param {number[] | number} choice */
  const picture = (choice) => sketch({ ...box, picked: dice ? [choice].flat() : [] });
  const body = stack(
    p(about(game, seat, "review.chose", { choice: choiceName(chosen) })),
    picture(chosen),
    p(t("review.best", { choice: choiceName(best) })),
    dice && picture(best),
  );
  const settings = Object.entries({ ...game.rules, open, roll: dice }).filter(
    ([, value]) => value !== null,
  );
  const query = Object.fromEntries(settings.map(([name, value]) => [name, `${value}`]));
  return card(
    t("review.choice", { round, cost: decimal(cost, 2) }),
    body,
    buttons(
      button(t("review.retry"), () => retry(game, decision, body)),
      link(t("review.adviser"), withQuery("/adviser", query), true),
    ),
  );
}

/** @param {Game} game @param {Decision} decision @param {HTMLElement} body */
async function retry({ rules }, { event, open, dice }, body) {
  const { moves, counts } = await ask({ rules, open, dice });
  const turn = { moves: moves.map((move) => move.tiles) };
  const [tiles, line] = [el("div"), outcomeLine()];
  /** @param {number} value */
  function judge(value) {
    const cost = value - (dice ? moves : counts)[0].value;
    line.textContent = t(cost < 1e-9 ? "review.right" : "review.wrong", { cost: decimal(cost, 2) });
  }
  /** @param {number[]} picked */
  function draw(picked) {
    const legend = [faces(dice ?? []), " ", t("review.pick", { total: sum(dice ?? []) })];
    const usable = pickable(turn, picked);
    redraw(tiles, [tileSwitches(legend, `retry-${event}`, open, picked, draw, usable)]);
    const made = moves.find((move) => `${move.tiles}` === `${picked}`);
    line.textContent = "";
    if (made) judge(made.value);
  }
  if (dice) {
    draw([]);
    body.replaceChildren(tiles, line);
  } else {
    const throws = counts
      .toSorted((a, b) => a.count - b.count)
      .map(({ count, value }) => button(choiceName(count), () => judge(value), true));
    const question = p(t("review.how-many", { tiles: open }));
    body.replaceChildren(question, sketch({ tiles: rules.tiles, open }), buttons(...throws), line);
  }
  /** @type {HTMLElement | null} */ (body.querySelector("input:enabled, button"))?.focus();
}
