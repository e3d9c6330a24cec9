/** Who is in the club, and what a member or a keeper can do about it. */

import { card, fold, inColumns, stack } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { button, field, outcomeLine, reporting } from "../../kit/forms/forms.js";
import { keepLooking } from "../../kit/polling.js";
import { request } from "../../kit/requests/requests.js";
import { t } from "../../kit/text/strings.js";
import { forGood } from "../../widgets/for-good.js";
import { addingAName } from "./adding.js";
import { invitation } from "./invitation.js";
import { keeping, leaveFor, showAgain, unlessGone } from "./keeping.js";
import { isKeeper, meIn, nameTag, textInput } from "./parts.js";
import { lookForNews } from "./refreshing.js";

/** @typedef {import("./parts.js").Club} Club */

/** In milliseconds. People join while this screen holds out the QR code. */
const ASKED_EVERY = 5000;

/** @param {Club} club @returns {Promise<import("./club.js").Part>} */
export async function members(club) {
  const rows = club.members.map((member) => rowOf(club, member));
  const adding = isKeeper(club) && addingAName(club, () => showAgain());
  return {
    whileShown: (signal) =>
      keepLooking(lookForNews({ [`/clubs/${club.id}`]: club }, signal), ASKED_EVERY, signal),
    content: [
      inColumns(
        [card(t("members.count", { count: rows.length }), el("div", {}, ...rows), adding)],
        [
          Boolean(meIn(club)) && club.open && invitation(club, true),
          isKeeper(club) && (await keeping(club)),
        ],
      ),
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
  row.firstElementChild?.setAttribute("id", `member-${id}`);
  return row;
}

/** @param {Club} club @param {Api.MemberView} member @returns {Child[]} */
function actions(club, { id, name, mine, keeper, claimed }) {
  const [path, line] = [`/clubs/${club.id}/members/${id}`, outcomeLine()];
  /** @param {() => object} body */
  const changing = (body) =>
    reporting(line, () => request("PATCH", path, body()).then(() => showAgain(`member-${id}`)));
  const input = textInput(`name-${id}`, { value: name });
  const renaming = field(
    t(mine ? "club.own" : "members.name"),
    input,
    el("button", { class: "button quiet" }, t("name.save")),
  );
  renaming.onsubmit = changing(() => ({ name: input.value }));

  const rows = club.members.filter((each) => each.removable);
  const place = rows.findIndex((each) => each.id === id);
  const neighbour = rows[place + 1] ?? rows[place - 1];
  async function remove() {
    await request("DELETE", path).catch(unlessGone);
    await (mine ? leaveFor("/clubs") : showAgain(`member-${neighbour?.id}`));
  }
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
    forGood(
      {
        ask: going,
        keep: t("club.cancel"),
        sure: t(mine ? "members.leave.sure" : "members.remove.sure"),
        warning: t(last ? "members.leave.last" : "members.remove.about"),
      },
      line,
      remove,
    ),
    line,
  ];
}
