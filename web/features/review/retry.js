/** A choice to make again, until the best one is found. */

import { alike, amount } from "../../game/amounts.js";
import { choiceName, tileName } from "../../game/choice-names.js";
import { isComplete, pickable } from "../../game/selection.js";
import { totalsOf } from "../../game/throws.js";
import { allTiles } from "../../game/tiles.js";
import { buttons, p } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { button, outcomeLine, redraw } from "../../kit/forms/forms.js";
import { t } from "../../kit/text/strings.js";
import { tileSwitches } from "../../widgets/fields/tile-switches.js";
import { faces, sketch } from "../../widgets/pictures/sketch.js";

/**
 * @param {Game} game @param {Decision} decision @param {Api.WeighedChoice[]} ranked Best first.
 * @param {(answer: Api.WeighedChoice) => void} found @param {HTMLElement} giveUp
 */
export function retry({ rules, events }, { event, open, dice }, ranked, found, giveUp) {
  const line = outcomeLine();
  const tiles = open.map((tile) => tileName(rules, tile));

  /** @param {Api.WeighedChoice} answer */
  function judge(answer) {
    const [value, least] = [answer.figures.value, ranked[0].figures.value];
    if (alike(value, least)) return found(answer);
    line.className = "problem";
    line.textContent = t("review.wrong", {
      choice: choiceName(rules, answer.choice),
      cost: amount(rules, value - least),
    });
  }

  if (!dice) {
    const counts = [...ranked]
      .sort((a, b) => Number(a.choice) - Number(b.choice))
      .map((answer) => button(choiceName(rules, answer.choice), () => judge(answer)));
    return [
      p(t("review.how-many", { tiles })),
      sketch({ tiles: rules.tiles, rows: rules.rows, open }),
      buttons(...counts),
      line,
      buttons(giveUp),
    ];
  }

  const thrown = events.findLast((each) => each.dice && each.index < event) ?? {};
  const question = t("review.pick", { total: totalsOf(thrown) });
  const turn = { moves: ranked.map(({ choice }) => [choice].flat()) };
  const [box, shut] = [el("div", { class: "retry" }), button(t("button.shut"), shutPicked)];
  /** @type {number[]} */
  let picked = [];

  function shutPicked() {
    const answer = ranked.find(({ choice }) => `${choice}` === `${picked}`);
    if (!answer) return;
    // The tiles go back, so that every other move can be tried at once.
    pick([]);
    judge(answer);
  }

  /** @param {number[]} on */
  function pick(on) {
    picked = on;
    const [all, usable] = [allTiles(rules), pickable(turn, on)];
    const switches = tileSwitches(
      [`${question} ${t("say.open", { tiles })}`],
      { id: `retry-${event}`, rack: rules, all, on, usable },
      pick,
    );
    switches.querySelector("legend")?.classList.add("unseen");
    switches.querySelectorAll("label").forEach((label, at) => {
      label.classList.toggle("down", !open.includes(all[at]));
    });
    redraw(box, [switches]);
    shut.setAttribute("aria-disabled", `${!isComplete(turn, on)}`);
  }

  pick([]);
  return [
    el("p", { "aria-hidden": "true" }, faces(dice), " ", question),
    box,
    buttons(shut, giveUp),
    line,
  ];
}
