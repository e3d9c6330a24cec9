/** A keeper's settings for the club itself. */

import { loadSettings, offered } from "../../game/rules/settings.js";
import { card, toggle } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { field, labelled, outcomeLine, select } from "../../kit/forms/forms.js";
import { Refusal, request } from "../../kit/requests/requests.js";
import { here } from "../../kit/screens/address.js";
import { go } from "../../kit/screens/router.js";
import { described, named, t } from "../../kit/text/strings.js";
import { changesTo } from "../../widgets/changes.js";
import { forGood } from "../../widgets/for-good.js";
import { presentLink } from "./night/outbox.js";
import { meIn, textInput } from "./parts.js";
import { drawAnew } from "./refreshing.js";

const isOnShow = () => here().pathname.endsWith("/members");

/** Draws the members' screen anew, unless it has been left. @param {string} [focus] A control's id. */
export async function showAgain(focus) {
  if (isOnShow()) await drawAnew(focus);
}

/** Goes on from the members' screen, unless it has been left. @param {string} path */
export async function leaveFor(path) {
  if (isOnShow()) await go(path, true);
}

/** A request that is sent again gets a 404 if its first try deleted the thing, or changed its link.
 * @param {unknown} error */
export function unlessGone(error) {
  if (!(error instanceof Refusal && error.status === 404)) throw error;
}

/** @param {import("./parts.js").Club} club */
export async function keeping(club) {
  await loadSettings();
  const [path, line] = [`/clubs/${club.id}`, outcomeLine()];
  const { change } = changesTo(path, line, () => showAgain());

  const name = textInput("club-name", { value: club.name });
  const renaming = field(
    t("club.name"),
    name,
    el("button", { class: "button quiet" }, t("name.save")),
  );
  renaming.onsubmit = (event) => {
    event.preventDefault();
    change({ name: name.value });
  };
  const box = select({
    id: "club-box",
    among: Object.keys(offered.variants),
    label: (each) => named("variant", each),
    chosen: club.variant,
    choose: (variant) => change({ variant }),
  });
  const open = toggle("keeping.open", club.open, (on) => change({ open: on }));
  open.querySelector("input")?.setAttribute("id", "club-open");

  async function replace() {
    await request("POST", `${path}/link`).catch(unlessGone);
    const link = await presentLink(meIn(club)?.id ?? "");
    await leaveFor(link ? `/clubs/${link}/members` : "/clubs");
  }
  async function erase() {
    await request("DELETE", path).catch(unlessGone);
    await leaveFor("/clubs");
  }
  /** @param {"link" | "delete"} step @param {() => Promise<void>} work */
  const twice = (step, work) =>
    forGood(
      {
        ask: t(`keeping.${step}`),
        keep: t("club.cancel"),
        sure: t(`keeping.${step}.sure`),
        warning: t(`keeping.${step}.about`),
      },
      line,
      work,
    );

  return card(
    t("keeping.title"),
    renaming,
    labelled(t("keeping.box"), box, described("variant", club.variant)),
    open,
    line,
    twice("link", replace),
    twice("delete", erase),
  );
}
