import { boot, el } from "../dom.js";
import { p } from "../parts/cards.js";
import { sketch } from "../parts/sketch.js";
import { state } from "../state.js";
import { t } from "../strings.js";

/** @returns {Sheet} */
export default function level() {
  const { game } = state.sitting;
  const choices = Object.entries(boot.matches).map(([name, { rules }]) => {
    const current = name === game.level;
    return el(
      "a",
      { class: "card", href: `/match/${name}`, "aria-current": current },
      el("h2", {}, t(`level.${name}`), current && el("small", {}, t("level.current"))),
      p(t(`level.${name}.about`)),
      sketch({ tiles: rules.tiles }),
    );
  });
  const playing = game.id && !game.result;
  return { title: t("level.title"), content: [...choices, playing ? p(t("level.anew")) : null] };
}
