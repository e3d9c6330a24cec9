/** What was luck, and what was skill. */

import { amount } from "../../game/amounts.js";
import { nameOf } from "../../game/seats/names.js";
import { hasSeededDice } from "../../game/seeded-dice.js";
import { about } from "../../game/sentences.js";
import { idOnServer } from "../../hosts/device/uploads.js";
import { isOnDevice, server } from "../../hosts/host.js";
import { buttons, card, inColumns, link, p, stack } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { button, choices, redraw } from "../../kit/forms/forms.js";
import { sum } from "../../kit/numbers.js";
import { request } from "../../kit/requests/requests.js";
import { note, notes } from "../../kit/screens/address.js";
import { t } from "../../kit/text/strings.js";
import { recordLink } from "../../widgets/record-link.js";
import { accounts, throwByThrow } from "./charts.js";
import { isMistake, tally } from "./labels.js";
import { mistake } from "./mistake.js";
import { replay } from "./replay.js";
import { score } from "./score.js";

const MISTAKES_AT_A_TIME = 3;

/** @param {string} id @returns {Promise<Sheet | string>} */
export default async function reviewScreen(id) {
  if (isOnDevice(id)) return `/games/${await idOnServer(id)}/review`;
  /** @type {[Game, Review]} */
  const [game, review] = await Promise.all([
    server.read(id),
    request("GET", `/games/${id}/review`),
  ]);
  const seats = game.seats.map((_, seat) => seat).filter((seat) => review.seats[seat].boxes);
  const record = await recordLink(id);
  const check = hasSeededDice(game) && link(t("nav.check"), `/games/${id}/dice`, true);
  const more = buttons(record, check);
  if (!seats.length) return { title: t("review.title"), content: [p(t("review.nothing")), more] };

  const people = seats.filter((seat) => !game.seats[seat].computer || game.seats[seat].handed_over);
  const [own, charts] = [stack(), stack()];
  /** Two seats' charts stand together. Of more, only the chosen one's is drawn. @param {number} seat */
  function show(seat) {
    const charted = seats.length > 2 ? [seat] : seats;
    redraw(own, [summary(game, review, seat), mistakes(game, review, seat)]);
    redraw(
      charts,
      charted.map((each) => throwByThrow(game, review, each)),
    );
  }
  /** @param {number} seat */
  function choose(seat) {
    note({ reviewed: seat, mistakes: MISTAKES_AT_A_TIME });
    show(seat);
  }
  const chosen =
    notes().reviewed ?? seats.find((seat) => game.seats[seat].mine) ?? people[0] ?? seats[0];
  show(chosen);
  const whose = { id: "whose", among: seats, chosen, choose };
  return {
    title: t("review.title"),
    content: [
      (people.length > 1 || seats.length > 2) &&
        card(null, choices(t("review.whose"), { ...whose, label: (each) => nameOf(game, each) })),
      inColumns(
        [own],
        [
          charts,
          accounts(game, review, seats),
          game.seats.length > 1 && leftOut(game.rules, game.events, "review.left-out.all"),
          replay(game, review, people),
          more,
        ],
      ),
    ],
  };
}

/** Says how many boxes the figures lack.
 * @param {Rules} rules @param {GameEvent[]} events @param {"review.left-out" | "review.left-out.all"} key */
function leftOut(rules, events, key) {
  const entered = events.filter((event) => event.type === "leave");
  const penalty = amount(rules, sum(entered.map((event) => event.ended?.penalty ?? 0)));
  const count = entered.length;
  return count > 0 && el("p", { class: "aside centred" }, t(key, { count, penalty }));
}

/** @param {Game} game @param {Review} review @param {number} seat */
function summary(game, review, seat) {
  const { rules } = game;
  const { luck, cost, expected, penalty } = review.seats[seat];
  const decisions = review.decisions.filter((each) => each.seat === seat);
  const dice = about(game, seat, luck < 0 ? "review.took" : "review.gave", {
    luck: amount(rules, Math.abs(luck)),
  });
  const faultless = decisions.length ? "review.flawless" : "review.forced";
  const play = about(game, seat, decisions.some(isMistake) ? "review.cost" : faultless, {
    cost: amount(rules, cost),
  });
  const sums = { expected: amount(rules, expected), penalty: amount(rules, penalty) };
  const events = game.events.filter((event) => event.seat === seat);
  return card(
    null,
    el("p", { class: "lead centred" }, `${dice} ${play}`),
    el("p", { class: "aside centred" }, about(game, seat, "review.sum", sums)),
    tally(decisions),
    leftOut(rules, events, "review.left-out"),
    score(game, seat),
  );
}

/** The costliest first, and a few at a time. @param {Game} game @param {Review} review @param {number} seat */
function mistakes(game, { decisions }, seat) {
  const all = decisions
    .filter((each) => each.seat === seat && isMistake(each))
    .sort((a, b) => b.cost - a.cost);
  const cards = stack();
  const more = button("", showMore, true);
  const foot = buttons(more);

  /** @param {number} upTo */
  function fill(upTo) {
    const added = all.slice(cards.children.length, upTo).map((each) => mistake(game, each));
    cards.append(...added);
    const count = all.length - cards.children.length;
    more.textContent = t("review.more", { count });
    if (!count) foot.remove();
    return added;
  }
  function showMore() {
    const upTo = cards.children.length + MISTAKES_AT_A_TIME;
    note({ mistakes: upTo });
    fill(upTo)[0].querySelector("button")?.focus();
  }
  const node = stack(cards, foot);
  fill(notes().mistakes ?? MISTAKES_AT_A_TIME);
  return all.length > 0 && node;
}
