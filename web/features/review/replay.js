/** Steps through a finished game. */

import { amount } from "../../game/amounts.js";
import { choiceName } from "../../game/choice-names.js";
import { unbroken } from "../../game/reason.js";
import { deed } from "../../game/sentences.js";
import { buttons, card } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { button } from "../../kit/forms/forms.js";
import { notes } from "../../kit/screens/address.js";
import { t } from "../../kit/text/strings.js";
import { sketch } from "../../widgets/pictures/sketch.js";
import { badge, isMistake } from "./labels.js";

/** @param {Game} game @param {Review} review @param {number[]} people The seats that people played. */
export function replay(game, { throws, decisions }, people) {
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

  const reveal = buttons(button(t("review.show"), showAnswer, true));
  /** @param {Decision} decision */
  const isOurs = (decision) => isMistake(decision) && people.includes(decision.seat);

  function showAnswer() {
    draw(true);
    slider.focus();
  }

  function draw(asked = false) {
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
    // A mistake may yet be tried again.
    const secret = slip && isOurs(slip) && !asked && !notes().explained?.includes(event.index);
    // It keeps its room, or at the foot of the page the arrows would move under a finger.
    reveal.style.visibility = secret ? "" : "hidden";
    words.textContent = [
      t("review.round", { round: event.round }),
      event.type === "leave" ? t("review.entered") : deed(game, event),
      luck !== undefined &&
        t(luck < 0 ? "review.unlucky" : "review.lucky", { luck: amount(rules, Math.abs(luck)) }),
      slip &&
        (slip.for_the_win
          ? t("review.for-the-win")
          : t(secret ? "review.slip.secret" : "review.slip", {
              chosen: choiceName(rules, slip.chosen),
              cost: amount(rules, slip.cost),
              choice: choiceName(rules, slip.best),
            })),
      event.ended && t("review.left", { penalty: amount(rules, event.ended.penalty ?? 0) }),
    ]
      .filter(Boolean)
      .map((sentence) => unbroken(`${sentence}`))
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
  slider.addEventListener("input", () => draw());
  draw();
  return card(
    t("review.replay"),
    picture,
    words,
    el("div", { class: "pager" }, arrow(t("pager.before"), -1), slider, arrow(t("pager.after"), 1)),
    decisions.some(isOurs) && reveal,
  );
}
