/** A costly choice beside the best one, and a chance to make it again. */

import { ask, choiceName, tileName } from "../box/advice.js";
import { totalsOf } from "../box/prompts.js";
import { pickable } from "../box/selection.js";
import { faces, sketch } from "../box/sketch.js";
import { tileSwitches } from "../box/tile-switches.js";
import { about } from "../box/words.js";
import { withQuery } from "../kit/address.js";
import { buttons, card, link, p, stack } from "../kit/cards.js";
import { el } from "../kit/dom.js";
import { button, outcomeLine, redraw } from "../kit/forms.js";
import { decimal } from "../kit/notation.js";
import { t } from "../kit/strings.js";

/** @param {Game} game @param {Decision} decision */
export function costlyChoice(game, decision) {
  const { seat, round, open, dice, chosen, best, cost } = decision;
  const { rules } = game;
  const box = { tiles: rules.tiles, rows: rules.rows, open, dice: dice ?? undefined };
  /** @param {number[] | number} choice */
  const picture = (choice) => sketch({ ...box, picked: dice ? [choice].flat() : [] });
  const body = stack(
    p(about(game, seat, "review.chose", { choice: choiceName(rules, chosen) })),
    picture(chosen),
    p(t("review.best", { choice: choiceName(rules, best) })),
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
async function retry({ rules, events }, { event, open, dice }, body) {
  const { moves, counts } = await ask({ rules, open, dice });
  const thrown = events.findLast((each) => each.dice && each.index < event) ?? {};
  const turn = { moves: moves.map((move) => move.tiles) };
  const [tiles, line] = [el("div"), outcomeLine()];
  /** @param {number} value */
  function judge(value) {
    const cost = value - (dice ? moves : counts)[0].value;
    line.textContent = t(cost < 1e-9 ? "review.right" : "review.wrong", { cost: decimal(cost, 2) });
  }
  /** @param {number[]} picked */
  function draw(picked) {
    const legend = [faces(dice ?? []), " ", t("review.pick", { total: totalsOf(thrown) })];
    const usable = pickable(turn, picked);
    redraw(tiles, [
      tileSwitches(
        legend,
        { id: `retry-${event}`, rack: rules, all: open, on: picked, usable },
        draw,
      ),
    ]);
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
      .map(({ count, value }) => button(choiceName(rules, count), () => judge(value), true));
    const question = p(t("review.how-many", { tiles: open.map((tile) => tileName(rules, tile)) }));
    body.replaceChildren(
      question,
      sketch({ tiles: rules.tiles, rows: rules.rows, open }),
      buttons(...throws),
      line,
    );
  }
  /** @type {HTMLElement | null} */ (body.querySelector("input:enabled, button"))?.focus();
}
