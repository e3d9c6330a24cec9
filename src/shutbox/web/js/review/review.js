/** What was luck, and what was skill. */

import { recordLink } from "../box/advice.js";
import { server } from "../box/host.js";
import { nameTag } from "../box/name-tag.js";
import { nameOf } from "../box/seat-names.js";
import { about } from "../box/words.js";
import { buttons, card, link, p, row, slate, stack } from "../kit/cards.js";
import { chart } from "../kit/chart.js";
import { el } from "../kit/dom.js";
import { choices, redraw } from "../kit/forms.js";
import { decimal, percent } from "../kit/notation.js";
import { sum } from "../kit/numbers.js";
import { request } from "../kit/requests.js";
import { t } from "../kit/strings.js";
import { replay } from "./replay.js";
import { costlyChoice } from "./retry.js";

const COSTLIEST = 3;
const COLUMNS = /** @type {const} */ (["who", "luck", "cost", "accuracy"]);

/** @param {string} id @returns {Promise<Sheet>} */
export default async function reviewScreen(id) {
  /** @type {[Game, Review]} */
  const [game, review] = await Promise.all([
    server.read(id),
    request("GET", `/games/${id}/review`),
  ]);
  const seats = game.seats.map((_, seat) => seat).filter((seat) => review.seats[seat].boxes);
  const record = recordLink(id);
  const more = buttons(record, link(t("nav.check"), `/games/${id}/dice`, true));
  if (!seats.length) return { title: t("review.title"), content: [p(t("review.nothing")), more] };

  const people = seats.filter((seat) => !game.seats[seat].computer || game.seats[seat].handed_over);
  const own = stack();
  /** @param {number} seat */
  const show = (seat) => redraw(own, ofSeat(game, review, seat));
  const first = seats.find((seat) => game.seats[seat].mine) ?? seats[0];
  show(first);
  const seat = { id: "whose", among: seats, chosen: first, choose: show };
  const whose = choices(t("review.whose"), { ...seat, label: (each) => nameOf(game, each) });
  return {
    title: t("review.title"),
    content: [
      people.length > 1 && card(null, whose),
      own,
      ...seats.map((seat) => throwByThrow(game, review, seat)),
      accounts(game, review, seats),
      game.seats.length > 1 && leftOut(game.events, "review.left-out.all"),
      replay(game, review),
      more,
    ],
  };
}

/** Says how many boxes the figures lack. @param {GameEvent[]} events @param {"review.left-out" | "review.left-out.all"} key */
function leftOut(events, key) {
  const entered = events.filter((event) => event.type === "leave");
  const penalty = sum(entered.map((event) => event.ended?.penalty ?? 0));
  const count = entered.length;
  return count > 0 && el("p", { class: "aside centred" }, t(key, { count, penalty }));
}

/** @param {Game} game @param {Review} review @param {number} seat */
function ofSeat(game, { seats, decisions }, seat) {
  const { luck, cost, expected, penalty } = seats[seat];
  const dice = about(game, seat, luck < 0 ? "review.took" : "review.gave", {
    luck: decimal(Math.abs(luck)),
  });
  const play = about(game, seat, cost ? "review.cost" : "review.flawless", {
    cost: decimal(cost, cost < 1 ? 2 : 1),
  });
  const own = decisions.filter((each) => each.seat === seat && each.cost);
  const slips = own.filter((each) => !each.for_the_win).toSorted((a, b) => b.cost - a.cost);
  return [
    card(
      null,
      el("p", { class: "lead centred" }, `${dice} ${play}`),
      el(
        "p",
        { class: "aside centred" },
        about(game, seat, "review.sum", { expected: decimal(expected), penalty }),
      ),
      leftOut(
        game.events.filter((event) => event.seat === seat),
        "review.left-out",
      ),
    ),
    ...slips.slice(0, COSTLIEST).map((decision) => costlyChoice(game, decision)),
  ];
}

/** @param {Game} game @param {Review} review @param {number} seat */
function throwByThrow(game, { throws, seats, decisions }, seat) {
  /** @param {number} whose @param {"luck" | "cost"} kind */
  function running(whose, kind) {
    const totals = [0];
    for (const each of throws.filter((each) => each.seat === whose)) {
      totals.push(totals[totals.length - 1] + (kind === "luck" ? each.luck : -each.cost));
    }
    return totals;
  }
  const kinds = /** @type {const} */ (["luck", "cost"]);
  const lines = kinds.map((style) => ({ values: running(seat, style), style }));
  // One scale for every seat, so that their luck can be compared by eye.
  const range = seats.flatMap((_, whose) => kinds.flatMap((kind) => running(whose, kind)));
  const figures = { luck: decimal(seats[seat].luck), cost: decimal(seats[seat].cost) };
  const forTheWin = decisions.some((each) => each.seat === seat && each.cost && each.for_the_win);
  const key = t("review.key", figures) + (forTheWin ? ` ${t("review.for-the-win")}` : "");
  return chart(
    t("review.chart", { name: nameOf(game, seat) }),
    lines,
    t("review.key", figures),
    key,
    range,
  );
}

/** @param {Game} game @param {Review} review @param {number[]} seats */
function accounts(game, review, seats) {
  const rows = seats.map((seat) => {
    const { luck, cost, accuracy } = review.seats[seat];
    return row(
      nameTag(game, seat),
      decimal(luck),
      decimal(cost),
      accuracy === null ? "–" : percent(accuracy),
    );
  });
  const node = slate(
    null,
    COLUMNS.map((column) => t(`review.column.${column}`)),
    rows,
  );
  node.append(p(t("review.accuracy")));
  return node;
}
