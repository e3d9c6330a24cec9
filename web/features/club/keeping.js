/** A keeper's settings for the club itself. */

import { loadSettings, offered } from "../../game/rules/settings.js";
import { card, p, toggle } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { askingTwice } from "../../kit/forms/asking-twice.js";
import { field, labelled, outcomeLine, reporting, select } from "../../kit/forms/forms.js";
import { Refusal, request } from "../../kit/requests/requests.js";
import { here, note } from "../../kit/screens/address.js";
import { arrive, go } from "../../kit/screens/router.js";
import { described, named, t } from "../../kit/text/strings.js";
import { presentLink } from "./night/outbox.js";
import { meIn, textInput } from "./parts.js";

/** Draws the members' screen anew, at the same place, unless it has been left. */
export async function showAgain() {
  if (!here().pathname.endsWith("/members")) return;
  note({ scrollY, focus: document.activeElement?.id });
  await arrive();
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
  /** @param {object} body */
  const change = (body) => reporting(line, () => request("PATCH", path, body).then(showAgain))();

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

  const replace = reporting(line, async () => {
    await request("POST", `${path}/link`).catch(unlessGone);
    const link = await presentLink(meIn(club)?.id ?? "");
    await go(link ? `/clubs/${link}/members` : "/clubs", true);
  });
  const erase = reporting(line, async () => {
    await request("DELETE", path).catch(unlessGone);
    await go("/clubs", true);
  });
  /** @param {"link" | "delete"} step @param {() => unknown} act */
  const twice = (step, act) =>
    askingTwice(
      { ask: t(`keeping.${step}`), keep: t("club.cancel"), sure: t(`keeping.${step}.sure`) },
      () => act(),
      p(t(`keeping.${step}.about`)),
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
