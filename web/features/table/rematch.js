/** A rematch is made by whoever asks first, and the others follow when they choose. */

import { inView, update } from "../../box/sitting.js";
import { isSeated } from "../../game/seats/seated.js";
import { announce } from "../../kit/announcer.js";
import { Refusal } from "../../kit/requests/requests.js";
import { showNotice } from "../../kit/screens/notice.js";
import { go } from "../../kit/screens/router.js";
import { t } from "../../kit/text/strings.js";

/** The game whose result was seen here before it had a rematch. */
let awaiting = "";

/** @param {Sitting} sitting */
export async function askForRematch(sitting) {
  const { host, game: known } = sitting;
  update(sitting, { sending: true });
  const rematch = await host.act(known, { type: "rematch" }).then(
    (game) => game.rematch,
    async (error) => {
      if (!(error instanceof Refusal)) throw error;
      // Someone else may have asked a moment earlier.
      const game = await host.read(known.id, known).catch(() => known);
      if (!game.rematch) showNotice(error.message);
      return game.rematch;
    },
  );
  awaiting = "";
  update(sitting, { sending: false, game: { ...known, rematch } });
  if (rematch && inView(sitting)) go(`/games/${rematch}`);
}

/** @type {View} */
export function tellOfRematch(sitting, { phase }) {
  const { game } = sitting;
  if (game.rematch && awaiting === game.id && isSeated(game) && inView(sitting))
    announce(t("verdict.rematch"));
  awaiting = phase === "result" && !game.rematch ? game.id : "";
}
