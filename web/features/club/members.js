/** Who is in the club, and what a member or a keeper can do about it. */

import { card, fold, p, stack } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { askingTwice } from "../../kit/forms/asking-twice.js";
import { button, field, outcomeLine, reporting } from "../../kit/forms/forms.js";
import { request } from "../../kit/requests/requests.js";
import { go } from "../../kit/screens/router.js";
import { t } from "../../kit/text/strings.js";
import { addingAName } from "./adding.js";
import { invitation } from "./invitation.js";
import { keeping, showAgain, unlessGone } from "./keeping.js";
import { isKeeper, meIn, nameTag, textInput } from "./parts.js";

/** @typedef {import("./parts.js").Club} Club */

/** @param {Club} club @returns {Promise<import("./club.js").Part>} */
export async function members(club) {
  const rows = club.members.map((member) => rowOf(club, member));
  const adding = isKeeper(club) && addingAName(club, showAgain);
  return {
    content: [
      card(t("members.count", { count: rows.length }), el("div", {}, ...rows), adding),
      Boolean(meIn(club)) && club.open && invitation(club, true),
      isKeeper(club) && (await keeping(club)),
    ],
  };
}

/** @param {Club} club @param {Api.MemberView} member */
function rowOf(club, member) {
  const { id, name, mine, keeper, claimed, removable } = member;
  const notes = [
    mine && t("club.you"),
    keeper && t("club.keeper"),
    !claimed && t("members.unclaimed"),
  ];
  const words = [
    nameTag(club, { member: id, name }),
    " ",
    el("small", {}, notes.filter(Boolean).join(" · ")),
  ];
  if (!removable) return el("p", { class: "member" }, ...words);
  const row = fold("", stack(...actions(club, member)));
  row.firstElementChild?.append(...words);
  return row;
}

/** @param {Club} club @param {Api.MemberView} member @returns {Child[]} */
function actions(club, { id, name, mine, keeper, claimed }) {
  const [path, line] = [`/clubs/${club.id}/members/${id}`, outcomeLine()];
  /** @param {() => object} body */
  const changing = (body) => reporting(line, () => request("PATCH", path, body()).then(showAgain));
  const input = textInput(`name-${id}`, { value: name });
  const renaming = field(
    t(mine ? "club.own" : "members.name"),
    input,
    el("button", { class: "button quiet" }, t("name.save")),
  );
  renaming.onsubmit = changing(() => ({ name: input.value }));

  const remove = reporting(line, async () => {
    await request("DELETE", path).catch(unlessGone);
    await (mine ? go("/clubs", true) : showAgain());
  });
  const last = mine && club.members.filter((each) => each.claimed).length === 1;
  const going = t(mine ? "members.leave" : "members.remove");
  const other = claimed && !mine;
  return [
    !other && renaming,
    other &&
      button(
        t(keeper ? "members.demote" : "members.promote"),
        changing(() => ({ keeper: !keeper })),
        true,
      ),
    other &&
      button(
        t("members.unclaim"),
        changing(() => ({ claimed: false })),
        true,
      ),
    askingTwice(
      {
        ask: going,
        keep: t("club.cancel"),
        sure: t(mine ? "members.leave.sure" : "members.remove.sure"),
      },
      () => remove(),
      p(t(last ? "members.leave.last" : "members.remove.about")),
    ),
    line,
  ];
}
