/** A table's buttons, where they differ from the usual. */

import { clear, send } from "../../box/actions.js";
import { narrate } from "../../box/playback.js";
import { update } from "../../box/sitting.js";
import { control } from "../../box/views/buttons.js";
import { isYou, nameOf } from "../../game/seats/names.js";
import { isSeated, plays } from "../../game/seats/seated.js";
import { traitsOf } from "../../game/traits.js";
import { go } from "../../kit/screens/router.js";
import { t } from "../../kit/text/strings.js";
import { nudge } from "./nudge.js";
import { untilStandIn } from "./online.js";
import { answers } from "./real-dice/final-entry.js";
import { enterThrow, entry, onlyLeft } from "./real-dice/keypad.js";
import { askForRematch } from "./rematch.js";

const LONGEST_NAME_ON_A_BUTTON = 14;

/** @param {Sitting} sitting */
const isStill = ({ sending, settling }) => !sending && !settling;

/** A button that sends an action. @param {Sitting} sitting @param {Key} key @param {Action} action */
const asking = (sitting, key, action, allowed = true) =>
  control(key, allowed && isStill(sitting), () => send(sitting, action));

/** @type {Mode["buttons"]} */
export function buttons(sitting, scene, usual) {
  if (sitting.unconfirmed) return answers(sitting, sitting.unconfirmed);
  const right = undoButton(sitting, scene);
  return { ...BY_PHASE[scene.phase]?.(sitting, scene, usual), ...(right && { right }) };
}

/** With real dice Undo keeps its place, even while there is nothing to take back.
 * @param {Sitting} sitting @param {Scene} scene */
function undoButton(sitting, { phase }) {
  const { game } = sitting;
  const undoes = phase === "result" ? game.may_undo : game.real_dice && isSeated(game);
  return undoes && asking(sitting, "button.undo", { type: "undo" }, game.may_undo);
}

/** Once all that has happened has been shown, and it is a friend's turn. @param {Sitting} sitting */
function nudgeButton({ game, shown }) {
  const { no_hurry, turn, events } = game;
  if (!no_hurry || !turn || events[shown] || plays(game, turn.seat)) return;
  return control("button.nudge", true, () => nudge(game, turn.seat));
}

/** @type {Partial<Record<Phase, Mode["buttons"]>>} */
const BY_PHASE = {
  roll(sitting, scene) {
    const { game, picked, tapped } = sitting;
    if (!game.real_dice) return {};
    const leaving = entry(sitting, scene) === "leaving";
    const other = control(leaving ? "button.faces" : "button.only-left", scene.turn, () => {
      onlyLeft.set(!onlyLeft.get());
      update(sitting, { picked: [], tapped: [] });
      narrate(sitting);
    });
    const complete = scene.turn?.counts.includes(tapped.length);
    const clearing = control("button.clear", tapped.length && !sitting.sending, () =>
      clear(sitting),
    );
    return {
      main: leaving
        ? asking(sitting, "button.leave", { type: "leave", tiles: picked }, picked.length > 0)
        : control("button.enter", complete, () => enterThrow(sitting)),
      left: traitsOf(game).boxes === "fresh" && !tapped.length ? other : clearing,
    };
  },

  // A second tap on "Correct it" must not enter the same move again.
  shut: ({ game, settling }, _, { main }) =>
    game.real_dice && settling && main ? { main: { label: main.label } } : {},

  watch(sitting, { seat }) {
    const { game, shown } = sitting;
    if (game.events[shown] ? game.seats[seat].computer : !isSeated(game)) return {};
    const playing = game.seats.some(({ out }, each) => plays(game, each) && !out);
    const away = control("button.away", playing, () => go(`/games/${game.id}/scores`));
    const nudging = nudgeButton(sitting);
    if (untilStandIn(sitting) !== 0)
      return { main: nudging ?? { label: t("button.waiting") }, left: away };
    const standIn = asking(sitting, "button.stand-in", { type: "hand-over", seat });
    return { main: standIn, left: nudging ?? away };
  },

  // The buttons of whoever is next, so that they don't flicker between throws.
  passing(sitting, scene, usual) {
    const { game, shown } = sitting;
    const next = game.events[shown] ?? game.turn;
    if (next && !plays(game, next.seat))
      return BY_PHASE.watch?.(sitting, { ...scene, seat: next.seat }, usual) ?? {};
    return game.real_dice ? { main: { label: t("button.enter") } } : {};
  },

  ended({ game, shown, busy }, _, { main }) {
    const next = game.events[shown] ?? game.turn;
    if (busy || !next || !plays(game, next.seat)) return {};
    if (isYou(game, next.seat)) return { main: { ...main, label: t("button.your-turn") } };
    const name = nameOf(game, next.seat);
    const label = t(name.length > LONGEST_NAME_ON_A_BUTTON ? "button.go-on" : "button.turn", {
      name,
    });
    return { main: { ...main, label } };
  },

  result(sitting, _, { right: review }) {
    const { game } = sitting;
    // Where Undo takes the review's place, the review takes this one.
    const left = (game.may_undo && review) || control("button.new-table", true, () => go("/table"));
    if (game.rematch)
      return { main: control("button.to-rematch", true, () => go(`/games/${game.rematch}`)), left };
    if (!isSeated(game)) return { main: control("button.own", true, () => go("/match")), left };
    return {
      main: control("button.rematch", isStill(sitting), () => askForRematch(sitting)),
      left,
    };
  },
};
