/** A table's buttons, where they differ from the usual. */

import { control } from "../box/buttons.js";
import { clear, send } from "../box/intents.js";
import { plays } from "../box/scene.js";
import { update } from "../box/sitting.js";
import { isYou, nameOf } from "../box/words.js";
import { go } from "../kit/router.js";
import { t } from "../kit/strings.js";
import { isIdle } from "./live.js";
import { enterThrow, entry, onlyLeft } from "./real-dice.js";
import { traitsOf } from "./traits.js";

const LONGEST_NAME_ON_A_BUTTON = 14;

/** @param {Sitting} sitting @param {Scene} scene @param {Controls} usual @returns {Controls} */
export function buttons(sitting, scene, usual) {
  const { game, sending, tapped } = sitting;
  /** @param {string} key @param {Action} action */
  const ask = (key, action) =>
    control(key, !sending && !sitting.settling, () => send(sitting, action));
  const own = { ...BY_PHASE[scene.phase]?.(sitting, scene, usual, ask) };
  const away = game.seats.findIndex((seat) => seat.mine && seat.handed_over);
  if (away >= 0 && game.turn) own.right = ask("take-back", { type: "take-back", seat: away });
  else if (tapped.length) own.right = control("clear", !sending, () => clear(sitting));
  else if (game.may_undo)
    own.right = control("undo", !sending, () => send(sitting, { type: "undo" }));
  return own;
}

/**
 * @type {Partial<Record<Phase, (
 *   sitting: Sitting, scene: Scene, usual: Controls, ask: (key: string, action: Action) => Control
 * ) => Controls>>}
 */
const BY_PHASE = {
  roll(sitting, scene, _, ask) {
    const { game, picked, tapped } = sitting;
    if (!game.real_dice) return {};
    const leaving = entry(sitting, scene) === "leaving";
    const other = control(leaving ? "faces" : "only-left", scene.turn, () => {
      onlyLeft.set(!onlyLeft.get());
      update(sitting, { picked: [], tapped: [] });
    });
    const complete = scene.turn?.counts.includes(tapped.length);
    return {
      main: leaving
        ? ask(picked.length ? "leave" : "leave.none", { type: "leave", tiles: picked })
        : control("enter", complete, () => enterThrow(sitting)),
      left: traitsOf(game).penalties ? other : undefined,
    };
  },
  watch({ game, shown }, { seat }, _, ask) {
    const seated = game.seats.some((each) => each.mine);
    if (game.events[shown] ? game.seats[seat].computer : !seated) return {};
    const mayHelp = !game.events[shown] && isIdle(game);
    const main = mayHelp
      ? ask("stand-in", { type: "hand-over", seat })
      : { label: t("button.waiting") };
    return { main, left: control("away", seated, () => go(`/games/${game.id}/scores`)) };
  },
  ended(sitting, _, { main }) {
    const { game, shown, busy } = sitting;
    const next = game.events[shown] ?? game.turn;
    if (busy && !game.online && game.events[shown]) {
      return {
        main: control("skip", !sitting.settling, () => update(sitting, { skipping: true })),
      };
    }
    if (!next || !plays(game, next.seat)) return {};
    const name = nameOf(game, next.seat);
    const key = isYou(game, next.seat)
      ? "your-turn"
      : name.length > LONGEST_NAME_ON_A_BUTTON
        ? "go-on"
        : "turn";
    return { main: { ...main, label: t(`button.${key}`, { name }) } };
  },
  result({ game, settling }, _, { right: review }, ask) {
    // Where Undo takes the review's place, the review takes this one.
    const left = (game.may_undo && review) || control("new-table", true, () => go("/table"));
    if (game.rematch)
      return { main: control("to-rematch", !settling, () => go(`/games/${game.rematch}`)), left };
    const seated = game.seats.some((seat) => seat.mine);
    return {
      main: seated ? ask("rematch", { type: "rematch" }) : control("own", true, () => go("/match")),
      left,
    };
  },
};
