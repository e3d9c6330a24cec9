/** A costly choice beside the best one, and a chance to make it again. */

import { el, sum } from "../dom.js";
import { isComplete, pickable, toggled } from "../selection.js";
import { t } from "../strings.js";
import { about } from "../words.js";
import { ask, choiceName, decimal } from "./advice.js";
import { buttons, card, link, p } from "./cards.js";
import { button, outcomeLine, redraw } from "./forms.js";
import { faces, sketch } from "./sketch.js";

/** @param {Game} game @param {Decision} decision */
export function costlyChoice(game, decision) {
  const { seat, round, open, dice, chosen, best, cost } = decision;
  /** @param {string} words @param {number[] | number} choice */
  const shown = (words, choice) => [
    p(words),
    sketch({
      tiles: game.rules.tiles,
      open,
      picked: dice ? [choice].flat() : [],
      dice: dice ?? undefined,
    }),
  ];
  const comparison = [
    ...shown(about(game, seat, "review.chose", { choice: choiceName(chosen) }), chosen),
    ...shown(t("review.best", { choice: choiceName(best) }), best).slice(0, dice ? 2 : 1),
  ];
  const body = el("div", { class: "stack" }, ...comparison);
  const settings = Object.entries({ ...game.rules, open, roll: dice }).filter(
    ([, value]) => value !== null,
  );
  const query = new URLSearchParams(settings.map(([name, value]) => [name, `${value}`]));
  return card(
    t("review.choice", { round, cost: decimal(cost, 2) }),
    body,
    buttons(
      button(t("review.retry"), () => retry(game, decision, body)),
      link(t("review.adviser"), `/adviser?${query}`, true),
    ),
  );
}

/** @param {Game} game @param {Decision} decision @param {HTMLElement} body */
async function retry({ rules }, { event, open, dice }, body) {
  const advice = await ask({ rules, open, dice });
  const turn = { moves: advice.moves.map((move) => move.tiles) };
  const line = outcomeLine();
  /** @param {{value: number}[]} options @param {number} index */
  function judge(options, index) {
    const cost = options[index].value - options[0].value;
    line.textContent =
      cost < 1e-9 ? t("review.right") : t("review.wrong", { cost: decimal(cost, 2) });
  }
  const tiles = el("div", { class: "choices tiles" });
  /** @param {number[]} picked */
  function draw(picked) {
    const live = pickable(turn, picked);
    redraw(
      tiles,
      open.map((tile) => {
        const onchange = () => draw(toggled(picked, tile));
        const state = {
          id: `retry-${event}-${tile}`,
          checked: picked.includes(tile),
          disabled: !live.has(tile),
          onchange,
        };
        return el("label", {}, el("input", { type: "checkbox", ...state }), `${tile}`);
      }),
    );
    line.textContent = "";
    if (isComplete(turn, picked))
      judge(
        advice.moves,
        turn.moves.findIndex((move) => `${move}` === `${picked.toSorted((a, b) => a - b)}`),
      );
  }
  if (dice) {
    draw([]);
    body.replaceChildren(
      el("p", {}, faces(dice), " ", t("review.pick", { total: sum(dice) })),
      tiles,
      line,
    );
  } else {
    const counts = advice.counts
      .map(({ count }, index) => ({ count, index }))
      .toSorted((a, b) => a.count - b.count);
    const throws = counts.map(({ count, index }) =>
      button(choiceName(count), () => judge(advice.counts, index), true),
    );
    body.replaceChildren(
      p(t("review.how-many", { tiles: open })),
      sketch({ tiles: rules.tiles, open }),
      buttons(...throws),
      line,
    );
  }
  /** @type {HTMLElement | null} */ (body.querySelector("input:enabled, button"))?.focus();
}
