import { create } from "../api.js";
import { boot } from "../dom.js";
import { buttons, card, link, p } from "../parts/cards.js";
import { button, choices, outcomeLine, reporting } from "../parts/forms.js";
import { go } from "../router.js";
import { t } from "../strings.js";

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
  let level = "medium";
  /** @type {[string, string][]} */
  const levels = Object.keys(boot.matches).map((name) => [name, t(`level.${name}`)]);
  const line = outcomeLine();
  const make = reporting(line, async () => {
    await go(`/challenges/${(await create("/challenges", { level })).id}`);
  });
  return card(
    t("friends.challenge"),
    p(t("friends.challenge.about")),
    choices(t("friends.level"), levels, level, (chosen) => {
      level = chosen;
    }),
    button(t("friends.create"), make),
    line,
  );
}
