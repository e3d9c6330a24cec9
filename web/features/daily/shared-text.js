/** What a player sends to friends. It gives away no dice. */

import { dayName } from "../../kit/text/notation.js";
import { isolated, named, t } from "../../kit/text/strings.js";

/** @param {Challenge} challenge @param {string} url */
export const invitationText = (challenge, url) =>
  lines(t("text.invite"), distinction(challenge), url);

/** @param {Finished} finished @param {Challenge} challenge @param {string} url */
export function resultText({ game, choices }, challenge, url) {
  const { day, number } = challenge;
  const score = t("text.score", { points: game.seats[0].points ?? 0, par: againstPar(game) });
  return lines(
    day ? t("text.daily", { number: `${number}`, day: dayName(day) }) : t("text.challenge"),
    distinction(challenge),
    game.ranked ? score : `${score} ${t("text.unranked")}`,
    choices,
    marks(game),
    url,
  );
}

/** @typedef {{game: Game, choices: string}} Finished A match, with its best moves in words. */

/** @param {Game} game */
export function againstPar(game) {
  const lead = (game.seats[0].points ?? 0) - (game.par ?? 0);
  const side = /** @type {const} */ (["below", "level", "above"])[Math.sign(lead) + 1];
  return t(`board.${side}`, { count: Math.abs(lead) });
}

/** What sets a challenge apart, if anything does. @param {Challenge} challenge */
const distinction = ({ name, variant }) =>
  [name && isolated(name), variant && named("variant", variant)].filter(Boolean).join(" · ");

/** @param {...string} each */
const lines = (...each) => each.filter(Boolean).join("\n");

/** A mark for each round against the computer's. @param {Game} game */
function marks({ seats: [mine, theirs] }) {
  return mine.penalties
    .map((left, round) =>
      left ? ["🟩", "🟨", "🟥"][Math.sign(left - theirs.penalties[round]) + 1] : "⭐",
    )
    .join("");
}
