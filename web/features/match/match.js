/** Five rounds against the computer: at a level, as the Daily, or in a challenge. */

import { watchTheDay } from "../../box/day-change.js";
import { isOver, keepById } from "../../box/place.js";
import { level, quick } from "../../box/preferences.js";
import { inView, state } from "../../box/sitting.js";
import { control } from "../../box/views/buttons.js";
import { markWay } from "../../box/views/labels.js";
import { isSeated } from "../../game/seats/seated.js";
import { begun } from "../../hosts/bookmarks.js";
import { byId } from "../../kit/dom.js";
import { connection } from "../../kit/requests/requests.js";
import { showNotice } from "../../kit/screens/notice.js";
import { go } from "../../kit/screens/router.js";
import { t } from "../../kit/text/strings.js";
import { drawSlate, slate } from "./slate.js";
import { occasionOf, offersQuickPlay, status, verdict } from "./status.js";

const tellOfToday = () => showNotice(t("daily.ready"));

/** Yesterday's Daily gives way to today's, unless the player is in the middle of it. */
function turnDay() {
  const { sitting } = state;
  if (!sitting || !inView(sitting)) return;
  if (sitting.game.id && !sitting.game.result) tellOfToday();
  else go("/daily", !sitting.game.id);
}

/** @type {Mode} */
export const mode = {
  feature: "match",

  furnish(signal, { day, challenge }) {
    byId("slate").append(slate);
    markWay((day && "daily") || (challenge && "friends") || "level");
    if (day) watchTheDay(day, turnDay, (today) => today.game || tellOfToday(), signal);
    return drawSlate;
  },

  scene({ game }, usual) {
    const occasion = occasionOf(game);
    return occasion ? { ...usual, title: t(`whose.${occasion}`) } : usual;
  },

  status,
  verdict: (game) => ({
    ...verdict(game),
    onward: game.on_device && connection.lost ? undefined : [t("nav.puzzles.today"), "/puzzles"],
  }),

  buttons({ game }, { phase, turn }) {
    if (game.day && !game.events.length && turn)
      return { left: control("nav.puzzles", true, () => go("/puzzles")) };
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
    const another = () => go(`/match/${game.level}`);
    function quickly() {
      quick.set(true);
      another();
    }
    return {
      main: control(isSeated(game) ? "button.again" : "button.own", true, another),
      left: offersQuickPlay(game)
        ? control("button.quick", true, quickly)
        : control("button.level", true, () => go("/level")),
    };
  },

  keep(sitting) {
    const { game } = sitting;
    if (game.level && !occasionOf(game) && isSeated(game)) {
      const { [game.level]: current, ...others } = begun.get();
      if (!isOver(sitting)) {
        begun.set({ ...others, [game.level]: game.id });
        level.set(game.level);
      } else if (current === game.id) begun.set(others);
    }
    return keepById(sitting);
  },
};
