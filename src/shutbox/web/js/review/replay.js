/** Steps through a finished game. */

import { choiceName } from "../box/advice.js";
import { amount } from "../box/amounts.js";
import { sketch } from "../box/sketch.js";
import { deed } from "../box/words.js";
import { card } from "../kit/cards.js";
import { el } from "../kit/dom.js";
import { t } from "../kit/strings.js";
import { badge, isMistake } from "./labels.js";

/** @param {Game} game @param {Review} review */
export function replay(game, { throws, decisions }) {
  const { events, rules } = game;
  const { tiles, rows } = rules;
  const picture = el("div");
  const words = el("p", { class: "commentary", "aria-live": "polite" });
  const slider = el("input", {
    type: "range",
    min: 1,
    max: events.length,
    value: 1,
    "aria-label": t("review.step"),
  });

  function draw() {
    const at = slider.valueAsNumber - 1;
    const event = events[at];
    const picked = event.type === "shut" ? (event.tiles ?? []) : [];
    const dice = event.dice ?? (picked.length ? events[at - 1].dice : undefined);
    picture.replaceChildren(
      sketch({ tiles, rows, open: [...event.open, ...picked], picked, dice }),
    );
    const luck = throws.find((each) => each.event === event.index)?.luck;
    const decision = decisions.find((each) => each.event === event.index);
    const slip = decision?.cost ? decision : null;
    words.textContent = [
      t("review.round", { round: event.round }),
      event.type === "leave" ? t("review.entered") : deed(game, event),
      luck !== undefined &&
        t(luck < 0 ? "review.unlucky" : "review.lucky", { luck: amount(rules, Math.abs(luck)) }),
      slip &&
        (slip.for_the_win
          ? t("review.for-the-win")
          : t("review.slip", {
              chosen: choiceName(rules, slip.chosen),
              cost: amount(rules, slip.cost),
              choice: choiceName(rules, slip.best),
            })),
      event.ended && t("review.left", { penalty: amount(rules, event.ended.penalty ?? 0) }),
    ]
      .filter(Boolean)
      .join(" ");
    if (decision && (!slip || isMistake(slip))) words.append(" ", badge(decision.label));
  }
  /** @param {string} name @param {number} step */
  function arrow(name, step) {
    const onclick = () => {
      slider.stepUp(step);
      draw();
    };
    return el("button", { type: "button", "aria-label": name, onclick }, step > 0 ? "›" : "‹");
  }
  slider.addEventListener("input", draw);
  draw();
  return card(
    t("review.replay"),
    picture,
    words,
    el("div", { class: "pager" }, arrow(t("pager.before"), -1), slider, arrow(t("pager.after"), 1)),
  );
}
