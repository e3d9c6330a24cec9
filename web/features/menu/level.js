/** The levels, each leading on with its unfinished match if it has one. */

import { LEVELS, level } from "../../box/preferences.js";
import { state } from "../../box/sitting.js";
import { isSeated } from "../../game/seats/seated.js";
import { begun, unfinished } from "../../hosts/bookmarks.js";
import { glance } from "../../hosts/host.js";
import { boot } from "../../kit/boot.js";
import { link, p } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { ifGone } from "../../kit/requests/requests.js";
import { isOffered } from "../../kit/screens/routes.js";
import { t } from "../../kit/text/strings.js";
import { sketch } from "../../widgets/sketch.js";
import { wayBack } from "../../widgets/way-back.js";

/** @returns {Promise<Sheet>} */
export default async function levels() {
  const playing = await unfinishedMatches();
  const current = state.sitting?.game.level ?? level.get();
  const choices = LEVELS.flatMap((name) => {
    const game = playing.find((each) => each.level === name);
    const note = (game && t("levels.onward")) || (name === current && t("levels.current"));
    const title = el("h2", {}, t(`level.${name}`), note && el("small", {}, note));
    const way = {
      href: game ? `/games/${game.id}` : `/match/${name}`,
      "aria-current": name === current,
    };
    const about = [p(t(`levels.${name}.about`)), sketch({ tiles: boot.matches[name].rules.tiles })];
    const afresh = game ? link(t("levels.anew"), `/match/${name}`, true) : null;
    return [el("a", { class: "card", ...way }, title, ...about), afresh];
  });
  const lesson = [el("h2", {}, t("levels.learn")), p(t("levels.learn.about"))];
  const learning = el("a", { class: "card", href: "/learn" }, ...lesson);
  const five = [el("h2", {}, t("nav.puzzles.today")), p(t("levels.puzzles.about"))];
  const puzzles = el("a", { class: "card", href: "/puzzles" }, ...five);
  return {
    title: t("levels.title"),
    content: [wayBack(), ...choices, isOffered("/puzzles") && puzzles, learning],
  };
}

/** Each is read again, since it may have been finished at another device. */
async function unfinishedMatches() {
  const ids = new Set([unfinished.get(), ...Object.values(begun.get())].filter(Boolean));
  const onTable = state.sitting?.game;
  const games = await Promise.all(
    [...ids].map((id) => (id === onTable?.id ? onTable : glance(id).catch(ifGone))),
  );
  return games.flatMap((game) =>
    game && isSeated(game) && !(game.result || game.day || game.challenge) ? game : [],
  );
}
