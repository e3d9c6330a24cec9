/** The keys. They work at the box, and leave links and other buttons their own. */

import { spoken } from "../game/sentences.js";
import { announce } from "../kit/announcer.js";
import { byId } from "../kit/dom.js";
import { format, t } from "../kit/text/strings.js";
import { clear, pick } from "./actions.js";
import { PACE } from "./pace.js";
import { placeOf } from "./place.js";
import { sceneOf } from "./scene.js";
import { holdButtons } from "./views/buttons.js";
import { moveFocus } from "./views/rack.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {Sitting} sitting @param {KeyboardEvent} event */
export function onKey(sitting, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const target = /** @type {Element} */ (event.target);
  const { key } = event;
  // On some layouts the top row types digits only with Shift, so its place counts too.
  const digit = (/^(\d)$/.exec(key) ?? /^Digit(\d)$/.exec(event.code))?.[1];
  if (key === "Enter") {
    // A key held down must not play the game by itself.
    if (event.repeat) event.preventDefault();
    if (event.repeat || target.closest("a, button:not(.tile)")) return;
    // A page that has just been loaded has the focus nowhere.
    if (target === document.body) byId("main").focus();
    byId("main").click();
  } else if (key in ARROWS) {
    moveFocus(byId("rack"), sitting.game.rules, ARROWS[key], /Up|Down/.test(key));
  } else if (key === "Escape") {
    if (!event.repeat && !sitting.mode.escape?.(sitting)) clear(sitting);
  } else if (digit && !event.repeat) {
    if (!target.closest(".tile")) byId("main").focus();
    onDigit(sitting, Number(digit), event.timeStamp);
  } else {
    return;
  }
  event.preventDefault();
}

/** A digit is a tile or, where there is a choice, a number of dice. @param {Sitting} sitting @param {number} digit @param {number} at */
function onDigit(sitting, digit, at) {
  if (sitting.mode.digit?.(sitting, digit) || endsANumber(sitting, digit, at)) return;
  const { turn, count } = sceneOf(sitting);
  const throws = !sitting.game.real_dice && turn && turn.counts.length > 1;
  if (throws && turn.counts.includes(digit)) byId(digit === count ? "main" : "left").click();
  else if ((digit || 10) <= sitting.game.rules.tiles) {
    const before = sitting.picked;
    pickNumber(sitting, digit || 10);
    sayLifted(sitting, before);
    // If that has shut the tiles, the same digit may next mean a number of dice.
    if (sitting.flipped.length) holdButtons(true);
  }
}

/** The digit before, and what was lifted until it. */
let typed = { digit: 0, at: 0, place: "", picked: [0] };

/** Lifts the 12 for a 1 and then a 2, if it fits. @param {Sitting} sitting @param {number} digit @param {number} at */
function endsANumber(sitting, digit, at) {
  const [before, place] = [typed, placeOf(sitting.game)];
  typed = { digit, at, place, picked: sitting.picked };
  const [tile, { picked }] = [before.digit * 10 + digit, before];
  const follows = before.digit && before.place === place && at - before.at < PACE.twoDigits;
  const fits =
    tile <= sitting.game.rules.tiles && sceneOf({ ...sitting, picked }).pickable.has(tile);
  if (!follows || !fits) return false;
  typed.digit = 0;
  sitting.picked = picked;
  pick(sitting, tile);
  sayLifted(sitting, picked);
  return true;
}

/** Where no running sum is read out, a digit would be silent: the focus is not on its tile.
 * @param {Sitting} sitting @param {number[]} before */
function sayLifted(sitting, before) {
  const [{ game, picked }, { turn, aided }] = [sitting, sceneOf(sitting)];
  if (picked === before || !turn || (aided && turn.dice)) return;
  announce(picked.length ? format(spoken(game.rules, picked)) : t("say.cleared"));
}

/**
 * Where two tiles show a number, its key goes round the front one, both, the back one and neither,
 * as far as the moves allow.
 * @param {Sitting} sitting @param {number} front
 */
function pickNumber(sitting, front) {
  const [{ picked, game }, { pickable, open }] = [sitting, sceneOf(sitting)];
  const back = front + game.rules.tiles;
  if (!picked.includes(front)) {
    const instead = pickable.has(back) ? !pickable.has(front) : !open.includes(front);
    return pick(sitting, picked.includes(back) || (instead && open.includes(back)) ? back : front);
  }
  if (picked.includes(back)) return pick(sitting, front);
  if (!pickable.has(back)) pick(sitting, front);
  if (sceneOf(sitting).pickable.has(back)) pick(sitting, back);
}
