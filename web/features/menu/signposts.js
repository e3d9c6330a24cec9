import { signpost } from "../../kit/cards/cards.js";
import { isOffered } from "../../kit/screens/routes.js";
import { t } from "../../kit/text/strings.js";
import { cardOfRows } from "../../widgets/card-of-rows.js";

/** A card of ways on, less any that this host lacks. @param {...([Explained, string] | false)} ways */
export function signposts(...ways) {
  const rows = ways.flatMap((way) =>
    way && isOffered(way[1].split("?")[0]) ? signpost(t(way[0]), t(`${way[0]}.about`), way[1]) : [],
  );
  return cardOfRows(null, rows);
}
