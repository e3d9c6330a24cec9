import { can } from "../../hosts/abilities.js";
import { inColumns } from "../../kit/cards/cards.js";
import { t } from "../../kit/text/strings.js";
import { awaitingTables } from "../../widgets/awaiting.js";
import { signposts } from "./signposts.js";

/** @returns {Sheet} */
export default function friends() {
  const now = signposts(
    ["friends.here", "/table"],
    can.playOnline && ["friends.online", "/table?seats=person,open"],
    ["friends.real", "/table?real_dice=1"],
  );
  const later = signposts(
    ["friends.later", "/friends/challenge"],
    ["friends.clubs", "/clubs"],
    ["friends.tv", "/tv"],
  );
  return { title: t("friends.title"), content: [awaitingTables(), inColumns([now], [later])] };
}
