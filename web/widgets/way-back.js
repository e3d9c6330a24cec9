import { parked } from "../hosts/bookmarks.js";
import { link } from "../kit/cards/cards.js";
import { t } from "../kit/text/strings.js";

/** For a menu, the way back to a game that was left to wait. */
export const wayBack = () =>
  parked.get() !== "" && link(t("nav.parked"), `/games/${parked.get()}`, true);
