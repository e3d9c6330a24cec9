/** What becomes of a Daily on the table when the day turns. */

import { watchTheDay } from "../../box/day-change.js";
import { inView, state } from "../../box/sitting.js";
import { showNotice } from "../../kit/screens/notice.js";
import { go } from "../../kit/screens/router.js";
import { t } from "../../kit/text/strings.js";

const tellOfToday = () => showNotice(t("daily.ready"));

/** Yesterday's Daily gives way to today's, unless the player is in the middle of it. */
function turnDay() {
  const { sitting } = state;
  if (!sitting || !inView(sitting)) return;
  if (sitting.game.id && !sitting.game.result) tellOfToday();
  else go("/daily", !sitting.game.id);
}

/** @param {string} day @param {boolean} reopened Whether the page opened on it. @param {AbortSignal} signal */
export const followTheDay = (day, reopened, signal) =>
  watchTheDay(day, turnDay, (today) => today.game || tellOfToday(), signal, reopened);
