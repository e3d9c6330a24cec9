/** The large half of the television: the invitation, the box in play, or the result. */

import { el } from "../../kit/dom.js";
import { origin } from "../../kit/screens/links.js";
import { t } from "../../kit/text/strings.js";
import { faces } from "../../widgets/sketch.js";
import { lastOfWinner, totals } from "./sentences.js";
import { tilesPicture } from "./tiles.js";

/** @param {Game} game */
export function invitation({ id }) {
  const address = `${origin}/games/${id}`.replace(/^https:\/\//, "");
  return el(
    "div",
    { class: "tv-invitation" },
    el("img", { src: `/api/games/${id}/qr`, alt: t("table.qr") }),
    el("p", { translate: "no" }, address),
  );
}

/** @param {Game} game */
export function boxInPlay(game) {
  const { turn, rules, events } = game;
  const last = events.at(-1);
  // A box that shows no dice has yet to be played on, so the latest move was not its own.
  const moved = turn?.dice && last?.type === "shut" ? last.tiles : [];
  const sums = totals(game).map((text) => el("p", {}, text));
  const tray = el(
    "div",
    { class: "tv-tray" },
    turn?.dice ? faces(turn.dice) : null,
    el("div", { class: sums.length > 2 ? "sums many" : "sums", translate: "no" }, ...sums),
  );
  if (turn?.dice && (last?.missed || (last?.ended && last.dice))) tray.classList.add("unfit");
  if (!turn) tray.replaceChildren(el("p", { class: "plate" }, t("tv.over")));
  const open = (turn ?? lastOfWinner(game))?.open ?? [];
  return el("div", { class: "tv-box" }, tilesPicture(rules, open, moved), tray);
}
