/** Five rounds against the computer: at a level, as the Daily, or in a challenge. */

import { control } from "../box/buttons.js";
import { markWay } from "../box/surround.js";
import { byId } from "../kit/dom.js";
import { go } from "../kit/router.js";
import { t } from "../kit/strings.js";
import { drawSlate, slate } from "./slate.js";
import { occasionOf, status, verdict } from "./story.js";

/** @type {Mode} */
export const mode = {
  furnish() {
    byId("slate").append(slate);
    return (sitting, scene) => {
      const { day, challenge } = sitting.game;
      markWay((day && "daily") || (challenge && "friends") || "level");
      drawSlate(sitting, scene);
    };
  },

  scene({ game }, usual) {
    const occasion = occasionOf(game);
    return occasion ? { ...usual, title: t(`whose.${occasion}`) } : usual;
  },

  status,
  verdict,

  buttons({ game, settling }, { phase }) {
    if (phase !== "result") return {};
    const another = () => go(`/match/${game.level}`);
    if (occasionOf(game)) {
      const board = game.day ? `/daily/${game.day}` : `/challenges/${game.challenge}`;
      return {
        main: control(game.ranked ? "board" : "board.unranked", !settling, () => go(board)),
        left: control("own", true, another),
      };
    }
    return {
      main: control(game.seats[0].mine ? "again" : "own", !settling, another),
      left: control("level", true, () => go("/level")),
    };
  },
};
