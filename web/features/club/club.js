/** The frame of a club's four screens: its name, the ways between them, and any invitation. */

import { card, link, p } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { request } from "../../kit/requests/requests.js";
import { isolated, t } from "../../kit/text/strings.js";
import { joining } from "./joining.js";
import { members } from "./members.js";
import { keepCopy, readOrRecall } from "./night/copy.js";
import { night } from "./night/night.js";
import { entriesOf } from "./night/outbox.js";
import { isKeeper, meIn, nightName } from "./parts.js";
import { season } from "./season.js";
import { week } from "./week.js";

/** @typedef {import("./parts.js").Club} Club */
/** @typedef {Pick<Sheet, "content" | "whileShown">} Part */

const PARTS = { weeks: week, nights: night, seasons: season, members };

/** @param {string} id @param {keyof typeof PARTS} tab @param {string} [which] @returns {Promise<Sheet>} */
export default async function clubScreen(id, tab = "weeks", which = undefined) {
  /** @type {Club} */
  const club = await (tab === "nights" ? readOrRecall(id) : request("GET", `/clubs/${id}`));
  keepCopy(club);
  const { content, whileShown } = await PARTS[tab](club, which);
  return {
    title: isolated(club.name),
    whileShown,
    content: [
      tabs(club, tab),
      !meIn(club) && joining(club, tab === "weeks" || tab === "members"),
      ...(tab === "nights" ? [] : undecided(club)),
      ...content,
      isKeeper(club) && !club.visitor?.has_recovery_link && recoveryPrompt(),
    ],
  };
}

/** @param {Club} club @param {string} shown */
function tabs({ id }, shown) {
  const links = /** @type {(keyof typeof PARTS)[]} */ (Object.keys(PARTS)).map((tab) => {
    const href = tab === "weeks" ? `/clubs/${id}` : `/clubs/${id}/${tab}`;
    return el("a", { href, "aria-current": tab === shown && "page" }, t(`club.tab.${tab}`));
  });
  return el("nav", { class: "tabs", "aria-label": t("club.tabs") }, ...links);
}

/** The ways to nights with an entry that the server would not take. @param {Club} club */
function undecided(club) {
  const dates = new Set(entriesOf(club).flatMap(({ refusal, date }) => (refusal ? date : [])));
  return [...dates].map((date) =>
    link(
      t("night.undecided", { night: nightName(club, date) }),
      `/clubs/${club.id}/nights/${date}`,
    ),
  );
}

const recoveryPrompt = () =>
  card(
    t("club.recovery"),
    p(t("club.recovery.about")),
    link(t("club.recovery.go"), "/me/data", true),
  );
