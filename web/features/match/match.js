/** Five rounds against the computer: at a level, as the Daily, or in a challenge. */

import { isOver, keepById } from "../../box/place.js";
import { level, speed } from "../../box/preferences.js";
import { state } from "../../box/sitting.js";
import { control } from "../../box/views/buttons.js";
import { markWay } from "../../box/views/labels.js";
import { hasLevelsBox } from "../../game/rules/level-box.js";
import { isSeated } from "../../game/seats/seated.js";
import { begun } from "../../hosts/bookmarks.js";
import { byId } from "../../kit/dom.js";
import { connection } from "../../kit/requests/requests.js";
import { features } from "../../kit/screens/loading.js";
import { go } from "../../kit/screens/router.js";
import { t } from "../../kit/text/strings.js";
import { drawSlate, slate } from "./slate.js";
import { occasionOf, offersQuickPlay, status, verdict } from "./status.js";

/** @param {Game} game @returns {[string, string]} */
const onwardFrom = ({ day }) =>
  day ? [t("nav.puzzles.today"), "/puzzles"] : [t("result.daily"), "/today"];

/** @type {Mode} */
export const mode = {
  feature: "match",

  furnish(signal, { day, challenge }) {
    byId("slate").append(slate);
    markWay((day && "daily") || (challenge && "friends") || "play");
    const reopened = !state.sitting;
    if (day)
      features.load("daily").then(
        ({ followTheDay }) => followTheDay(day, reopened, signal),
        () => {},
      );
    return drawSlate;
  },

  scene({ game }, usual) {
    const occasion = occasionOf(game);
    return occasion ? { ...usual, title: t(`whose.${occasion}`) } : usual;
  },

  status,
  verdict: (game) => ({
    ...verdict(game),
    onward: game.on_device && connection.lost ? undefined : onwardFrom(game),
  }),

  buttons({ game }, { phase }) {
    if (phase !== "result") return {};
    if (occasionOf(game)) {
      const board = game.day ? `/daily/${game.day}` : `/challenges/${game.challenge}`;
      return {
        main: control(game.ranked ? "button.board" : "button.board.unranked", true, () =>
          go(board),
        ),
        left: control("button.own", true, () => go("/match")),
      };
    }
    const another = () =>
      go(hasLevelsBox(game) ? `/match/${game.level}` : `/games/${game.id}/again`);
    function quickly() {
      speed.set("quick");
      another();
    }
    return {
      main: control(isSeated(game) ? "button.again" : "button.own", true, another),
      left: offersQuickPlay(game)
        ? control("button.quick", true, quickly)
        : control("button.level", true, () => go("/play")),
    };
  },

  keep(sitting) {
    const { game } = sitting;
    if (game.level && !occasionOf(game) && isSeated(game)) {
      const slot = hasLevelsBox(game) ? game.level : "variant";
      const { [slot]: current, ...others } = begun.get();
      if (!isOver(sitting)) {
        begun.set({ ...others, [slot]: game.id });
        level.set(game.level);
      } else if (current === game.id) begun.set(others);
    }
    return keepById(sitting);
  },
};
