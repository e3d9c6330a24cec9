import { level } from "../box/preferences.js";
import { state } from "../box/sitting.js";
import { sketch } from "../box/sketch.js";
import { link, p } from "../kit/cards.js";
import { boot, el } from "../kit/dom.js";
import { t } from "../kit/strings.js";

/** @returns {Sheet} */
export default function levels() {
  const game = state.sitting?.game ?? boot.matches[level.get()];
  const playing = game.id && !game.result && !game.day && !game.challenge;
  const choices = Object.entries(boot.matches).map(([name, { rules }]) => {
    const current = name === game.level;
    const onward = current && playing;
    const note = current && el("small", {}, t(onward ? "level.onward" : "level.current"));
    const state = {
      href: onward ? `/games/${game.id}` : `/match/${name}`,
      "aria-current": current,
    };
    const words = [el("h2", {}, t(`level.${name}`), note), p(t(`level.${name}.about`))];
    return el("a", { class: "card", ...state }, ...words, sketch({ tiles: rules.tiles }));
  });
  const lesson = [el("h2", {}, t("level.learn")), p(t("level.learn.about"))];
  const learning = el("a", { class: "card", href: "/learn" }, ...lesson);
  const afresh = playing && link(t("level.anew"), `/match/${game.level}`, true);
  return { title: t("level.title"), content: [...choices, learning, afresh] };
}
