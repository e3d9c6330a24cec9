/** Against the computer: a level, and then a box, which begins the game. */

import { LEVELS, level } from "../../box/preferences.js";
import { loadSettings } from "../../game/rules/settings.js";
import { matchVariants } from "../../game/rules/variants.js";
import { host } from "../../hosts/host.js";
import { card, fold, p, signpost } from "../../kit/cards/cards.js";
import { el, setText } from "../../kit/dom.js";
import { choices, outcomeLine, reporting } from "../../kit/forms/forms.js";
import { go } from "../../kit/screens/router.js";
import { described, named, t } from "../../kit/text/strings.js";
import { BOX_VARIANTS, BOXES, picture } from "../../widgets/pictures/box-pictures.js";
import { wayBack } from "../../widgets/way-back.js";
import { gamesToCarryOn } from "./carry-on.js";
import { matchAddress } from "./variant-match.js";

/** @typedef {import("../../widgets/pictures/box-pictures.js").Box} Box */

/** The boxes that no match can have, and the game that each is played as. @type {Partial<Record<Box, object>>} */
const OWN_GAMES = { "four-sided": { format: "race" }, "two-rows": { format: "rounds", rounds: 3 } };

/** @returns {Promise<Sheet>} */
export default async function play() {
  const { variants } = await loadSettings();
  const [about, shelf, others] = [p(""), el("div", { class: "boxes" }), el("div")];
  const line = outcomeLine();

  /** @type {Box} */
  let wanted;
  const beginOwnGame = reporting(line, async () => {
    const seats = [
      { name: t("seat.you"), hints: level.get() === "easy" },
      { computer: level.get() },
    ];
    const rules = variants[BOX_VARIANTS[wanted]];
    await go(`/games/${(await host.start({ ...OWN_GAMES[wanted], rules, seats })).id}`);
  });

  /** @param {Box} box */
  function choiceOf(box) {
    const words = [el("b", {}, t(`box.${box}`)), " ", el("small", {}, t(`play.${box}`))];
    const onclick = () => {
      wanted = box;
      beginOwnGame();
    };
    return box in OWN_GAMES
      ? el("button", { type: "button", onclick }, picture(box), ...words)
      : el("a", { href: matchAddress(level.get(), BOX_VARIANTS[box]) }, picture(box), ...words);
  }

  /** @param {Level} chosen */
  function choose(chosen) {
    level.set(chosen);
    setText(about, t(`play.${chosen}`));
    shelf.replaceChildren(...BOXES.map(choiceOf));
    const rows = matchVariants()
      .filter((name) => !Object.values(BOX_VARIANTS).includes(name))
      .map((name) =>
        signpost(named("variant", name), described("variant", name), matchAddress(chosen, name)),
      );
    others.replaceChildren(...rows);
  }

  const levels = choices(t("play.level"), {
    id: "against",
    among: LEVELS,
    label: (name) => t(`level.${name}`),
    chosen: level.get(),
    choose,
  });
  levels.classList.add("headed");
  choose(level.get());
  return {
    title: t("play.title"),
    content: [
      wayBack(),
      await gamesToCarryOn(),
      card(null, levels, about),
      card(t("play.box"), shelf, line, fold(t("play.more"), others)),
    ],
  };
}
