import { boot, el } from "../dom.js";
import { link, p } from "../parts/cards.js";
import { sketch } from "../parts/sketch.js";
import { state } from "../state.js";
import { t } from "../strings.js";

/** @returns {Sheet} */
export default function level() {
  const { game } = state.sitting;
  const playing = game.id && !game.result && !game.day && !game.challenge;
  const choices = Object.entries(boot.matches).map(([name, { rules }]) => {
    const current = name === game.level;
    const onward = current && playing;
    return el(
      "a",
      {
        class: "card",
        href: onward ? `/games/${game.id}` : `/match/${name}`,
        "aria-current": current,
      },
      el(
        "h2",
        {},
        t(`level.${name}`),
        current && el("small", {}, t(onward ? "level.onward" : "level.current")),
      ),
      p(t(`level.${name}.about`)),
      sketch({ tiles: rules.tiles }),
    );
  });
  const learning = el(
    "a",
    { class: "card", href: "/learn" },
    el("h2", {}, t("level.learn")),
    p(t("level.learn.about")),
  );
  return {
    title: t("level.title"),
    content: [
      ...choices,
      learning,
      playing ? link(t("level.anew"), `/match/${game.level}`, true) : null,
    ],
  };
}
