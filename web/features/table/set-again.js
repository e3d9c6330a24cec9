import { rulesQuery } from "../../game/rules/address.js";
import { loadSettings } from "../../game/rules/settings.js";
import { withQuery } from "../../kit/screens/address.js";
import { go } from "../../kit/screens/router.js";

/** Opens the set-up for a table like this one, with every seat on this device. @param {Game} game */
export async function setAgain(game) {
  const own = (await loadSettings()).formats[game.format].map(({ name }) => [
    name,
    `${game[name]}`,
  ]);
  const seats = game.seats.map(
    ({ computer, handed_over, hints }) =>
      (!handed_over && computer) || (hints ? "person-hints" : "person"),
  );
  const query = {
    format: game.format,
    ...Object.fromEntries(own),
    seats: `${seats}`,
    ...rulesQuery(game.rules),
    ...(game.real_dice && { real_dice: "1" }),
  };
  return go(withQuery("/table", query));
}
