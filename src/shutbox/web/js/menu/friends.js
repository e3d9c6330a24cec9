import { LEVELS } from "../box/preferences.js";
import { buttons, card, link, p } from "../kit/cards.js";
import { button, choices, outcomeLine, reporting } from "../kit/forms.js";
import { create } from "../kit/requests.js";
import { go } from "../kit/router.js";
import { t } from "../kit/strings.js";

/** @returns {Sheet} */
export default function friends() {
  return { title: t("friends.title"), content: [table(), challenge()] };
}

function table() {
  return card(
    t("friends.table"),
    p(t("friends.table.about")),
    link(t("friends.table.go"), "/table"),
    buttons(
      link(t("friends.online"), "/table?seats=person,open", true),
      link(t("friends.real"), "/table?real_dice=1", true),
    ),
  );
}

function challenge() {
  let level = /** @type {Level} */ ("medium");
  const line = outcomeLine();
  const make = reporting(line, async () => {
    await go(`/challenges/${(await create("/challenges", { level })).id}`);
  });
  return card(
    t("friends.challenge"),
    p(t("friends.challenge.about")),
    choices(t("friends.level"), {
      id: "against",
      among: LEVELS,
      label: (name) => t(`level.${name}`),
      chosen: level,
      choose: (name) => (level = name),
    }),
    button(t("friends.create"), make),
    line,
  );
}
