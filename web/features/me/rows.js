/** A line for each game or challenge, which leads to it. */

import { way } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { dayName, localTime } from "../../kit/text/notation.js";
import { isolated, named, t } from "../../kit/text/strings.js";
import { turnOf, withPlayers } from "./players.js";

/** @param {{format?: string, level: Level | null, day: string | null, challenge?: boolean, ranked?: boolean, variant?: string | null, name?: string | null}} game */
export function titleOf({ format = "", level, day, challenge, ranked, variant, name }) {
  if (!level) return named("format", format);
  if (day) return t(ranked === false ? "me.unranked" : "daily.of", { day: dayName(day) });
  const title = t(challenge ? "me.challenge" : "me.match", { level: t(`level.${level}`) });
  const kind = variant ? `${title}, ${named("variant", variant)}` : title;
  return name ? `${isolated(name)} · ${kind}` : kind;
}

/** A match is made by its first throw, so one with no throw is left from a start that was cut off.
 * @param {MyGames["unfinished"][0]} game */
export const isBegun = ({ seq, level, challenge }) => seq > 0 || !level || challenge;

/** @param {MyGames["unfinished"][0]} game */
export function unfinishedRow(game) {
  const [when, address] = [game.day ? "" : localTime(game.created_at), `/games/${game.id}`];
  if (game.level) return way(titleOf(game), when, address);
  const row = noted(way(titleOf(game), turnOf(game), address), withPlayers(game, when));
  row.classList.toggle("awaiting", game.your_turn && game.online);
  return row;
}

/** A row's small print. @param {{on_device: boolean}} game @param {string} detail */
export const withWherePlayed = ({ on_device }, detail) =>
  [detail, on_device && t("me.on-device")].filter(Boolean).join(" · ");

/** @param {HTMLElement} row @param {string} note */
export function noted(row, note) {
  if (note) row.firstElementChild?.append(" ", el("small", {}, note));
  return row;
}

/** @param {PastMatch} game */
const resultRow = (game) =>
  way(titleOf(game), t(`me.${game.outcome}`, { points: game.points }), `/games/${game.id}`);

/** @param {PastMatch} game */
export const matchRow = (game) => noted(resultRow(game), withWherePlayed(game, ""));

/** @param {MyGames["challenges"][0]} challenge */
export function challengeRow({ id, level, name, variant, opens_at }) {
  const title = titleOf({ level, variant, name, day: null, challenge: true });
  return way(title, localTime(opens_at), `/challenges/${id}`);
}

/** For a list that mixes kinds and years. @param {PastMatch | MyGames["unfinished"][0]} game */
export function datedRow(game) {
  const over = "outcome" in game;
  if (!over && !game.level) return unfinishedRow(game);
  const when = game.day ? "" : localTime(over ? game.finished_at : game.created_at);
  if (over) return noted(resultRow(game), withWherePlayed(game, when));
  return noted(way(titleOf(game), t("me.unfinished"), `/games/${game.id}`), when);
}
