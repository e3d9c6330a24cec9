/** In place of a screen that needs the server: why it does, and what can be played without. */

import { level } from "../../box/preferences.js";
import { begun } from "../../hosts/bookmarks.js";
import { isOnDevice } from "../../hosts/host.js";
import { card, link, p } from "../../kit/cards/cards.js";
import { here } from "../../kit/screens/address.js";
import { isOffered } from "../../kit/screens/routes.js";
import { t } from "../../kit/text/strings.js";

/** What an address is for. The first that fits is taken. */
const SUBJECTS = /** @type {const} */ ([
  ["daily", /^\/(daily|today)/],
  ["challenge", /^\/(challenges|friends)/],
  ["club", /^\/clubs/],
  ["class", /^\/(class|projectors)/],
  ["puzzles", /^\/puzzles/],
  ["review", /\/review$/],
  ["online", /(lobby|tv)$/],
  ["lab", /^\/lab/],
  ["history", /^\/(me|recover)/],
  ["code", /^\/teachers/],
]);

/** @returns {Sheet} */
export default function needsServer() {
  const [subject] = SUBJECTS.find(([, shape]) => shape.test(here().pathname)) ?? ["game"];
  const forGood = !isOffered(here().pathname);
  const id = begun.get()[level.get()];
  return {
    title: t(forGood ? "absent.title.site" : "absent.title"),
    content: [
      card(null, p(t(`absent.${subject}`)), p(t(forGood ? "absent.site" : "absent.waiting"))),
      card(
        t(forGood ? "absent.instead" : "absent.meanwhile"),
        link(t("absent.match"), id && isOnDevice(id) ? `/games/${id}` : `/match/${level.get()}`),
        link(t("friends.table.go"), "/table", true),
        link(t("levels.learn"), "/learn", true),
      ),
    ],
  };
}
