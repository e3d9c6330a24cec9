/** The unfinished games against the computer that this browser was playing. */

import { state } from "../../box/sitting.js";
import { namesOf } from "../../game/rules/variants.js";
import { isSeated } from "../../game/seats/seated.js";
import { begun, unfinished } from "../../hosts/bookmarks.js";
import { glance } from "../../hosts/host.js";
import { way } from "../../kit/cards/cards.js";
import { ifGone } from "../../kit/requests/requests.js";
import { named, t } from "../../kit/text/strings.js";
import { cardOfRows } from "../../widgets/card-of-rows.js";

/** @param {Game} game */
const isAgainstComputers = ({ seats, day, challenge, online }) =>
  !(day || challenge || online) &&
  seats.length > 1 &&
  seats.slice(1).every((seat) => seat.computer);

/** @param {Game} game */
function rowOf({ id, level, format, seats, rules, turn }) {
  const against = t(`level.${seats[1].computer ?? "medium"}`);
  const title = [against, ...(level ? [] : [named("format", format)]), ...namesOf(rules)];
  return way(title.join(" · "), t("play.round", { round: turn?.round ?? 1 }), `/games/${id}`);
}

/** Each is read again, since it may have been finished at another device. */
export async function gamesToCarryOn() {
  const ids = new Set([unfinished.get(), ...Object.values(begun.get())].filter(Boolean));
  const onTable = state.sitting?.game;
  const games = await Promise.all(
    [...ids].map((id) => (id === onTable?.id ? onTable : glance(`${id}`).catch(ifGone))),
  );
  const rows = games.flatMap((game) =>
    game && isSeated(game) && !game.result && isAgainstComputers(game) ? rowOf(game) : [],
  );
  return cardOfRows(t("play.carry-on"), rows);
}
