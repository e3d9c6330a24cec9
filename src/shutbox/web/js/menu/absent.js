/** In place of a screen that needs the server: why it does, and what can be played without. */

import { isOnDevice } from "../box/host.js";
import { begun } from "../box/place.js";
import { level } from "../box/preferences.js";
import { here } from "../kit/address.js";
import { card, link, p } from "../kit/cards.js";
import { boot } from "../kit/dom.js";
import { t } from "../kit/strings.js";

/** What an address is for. The first that fits is taken. */
const SUBJECTS = /** @type {const} */ ([
  ["daily", /^\/daily/],
  ["challenge", /^\/challenges/],
  ["puzzles", /^\/puzzles/],
  ["review", /\/review$/],
  ["online", /\/(lobby|tv)$/],
  ["lab", /^\/lab/],
  ["history", /^\/(me|recover)/],
  ["code", /^\/teachers/],
]);

/** @returns {Sheet} */
export default function absent() {
  const [subject] = SUBJECTS.find(([, shape]) => shape.test(here().pathname)) ?? ["game"];
  const id = begun.get()[level.get()];
  return {
    title: t(boot.site ? "absent.title.site" : "absent.title"),
    content: [
      card(null, p(t(`absent.${subject}`)), p(t(boot.site ? "absent.site" : "absent.waiting"))),
      card(
        t(boot.site ? "absent.instead" : "absent.meanwhile"),
        link(t("absent.match"), id && isOnDevice(id) ? `/games/${id}` : `/match/${level.get()}`),
        link(t("friends.table.go"), "/table", true),
        link(t("levels.learn"), "/learn", true),
      ),
    ],
  };
}
