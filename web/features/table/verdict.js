/** Who won at a table, and with what. */

import { subjectOf } from "../../game/seats/names.js";
import { about } from "../../game/sentences.js";
import { traitsOf } from "../../game/traits.js";
import { format, named, t } from "../../kit/text/strings.js";

/** In characters. Winners whose names take more are only counted. */
const ROOM_FOR_NAMES = 32;

/** @param {Game} game @returns {Verdict} */
export function verdict(game) {
  const { winners, reason } = game.result ?? { winners: [], reason: "" };
  const best = game.seats[winners[0] ?? 0];
  const names = winners.map((seat) => subjectOf(game, seat));
  const tooMany = names.length > 2 || format(names).length > ROOM_FOR_NAMES;
  let headline = t(tooMany ? "verdict.shared.many" : "verdict.shared", {
    names,
    count: names.length,
  });
  if (winners.length === 1) headline = about(game, winners[0], "result.wins");
  if (!winners.length) headline = t("verdict.nobody");
  const { medal, boxes } = traitsOf(game);
  // Throws count only where they shut the box.
  const caption = medal === "throws" && best.total ? "total" : medal;
  const rounds = game.events.at(-1)?.round ?? 0;
  const figure = { ...best, rounds, throws: rounds }[caption] ?? 0;
  return {
    headline,
    won: winners.some((seat) => game.seats[seat].mine),
    figure: format(figure),
    caption: t(`verdict.${caption}`, { count: figure }),
    detail:
      boxes === "own" && reason === "all-out" ? t("verdict.all-ended") : named("verdict", reason),
  };
}
