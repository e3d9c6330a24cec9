/**
 * What is on the table, worked out from the state alone.
 *
 * The host answers a move with all that followed it, a computer's whole box included, and the page
 * plays those events out one by one. So the scene is read from the events shown so far, and offers
 * the host's legal moves only once the playback has caught up.
 */

import { isSeated, plays } from "../game/seats/seated.js";
import { pickable } from "../game/selection.js";
import { allTiles, inSight, madeBy } from "../game/tiles.js";
import { endsTurn } from "../game/turns.js";
import { automaticStep } from "./pace.js";

/** The most that one die can show. */
const HIGHEST_FACE = 6;

/** @param {Sitting} sitting @returns {Scene} */
export function sceneOf(sitting) {
  const usual = usualScene(sitting);
  const scene = sitting.mode.scene?.(sitting, usual) ?? usual;
  return { ...scene, automatic: automaticStep(sitting, scene) };
}

/** @param {Sitting} sitting @returns {Scene} */
function usualScene(sitting) {
  const { game, shown, passed, picked, flipped, inHand, sending, unconfirmed } = sitting;
  const [latest, next] = [game.events[shown - 1], game.events[shown]];
  // A turn that is over stays in view until it is passed. Then that of the next event takes its place.
  const last = !latest || (endsTurn(game, shown - 1) && passed >= shown) ? null : latest;
  const moment = last ?? next ?? game.turn ?? latest;
  const { seat, round, open: known, goal: aim = "shut", play_off: playOff = 0 } = moment;

  const tiles = allTiles(game.rules);
  const open = tiles.filter((tile) => known.includes(tile) !== flipped.includes(tile));
  const toTurn = aim === "shut" ? open : tiles.filter((tile) => !open.includes(tile));
  const standing = open.filter((tile) => !picked.includes(tile));
  const seen = inSight(game.rules, standing);

  const phase = phaseOf(sitting, seat, last);
  const caughtUp = !(next || sending || unconfirmed || flipped.length || inHand);
  const turn = caughtUp && (phase === "roll" || phase === "shut") ? game.turn : null;

  const dice = game.events.findLast((event, index) => index < shown && event.dice)?.dice ?? null;
  const lying = (last && dice?.length) || game.rules.dice;
  return {
    phase,
    seat,
    round,
    playOff,
    open,
    hidden: standing.filter((tile) => !seen.includes(tile)),
    aim,
    toTurn,
    dice,
    count: turn?.counts.length ? likeliestCount(game.rules, turn, toTurn) : lying,
    last,
    turn,
    pickable: pickable(turn, picked),
    aided: true,
    goesOn: true,
    automatic: null,
  };
}

/** @param {Sitting} sitting @param {number} seat @param {GameEvent | null} last @returns {Phase} */
function phaseOf({ game, shown, flipped }, seat, last) {
  if (last?.ended) return "ended";
  if (last && endsTurn(game, shown - 1)) return "passing";
  if (game.result && shown === game.events.length) return "result";
  if (!plays(game, seat)) return "watch";
  return last?.dice && !flipped.length ? "shut" : "roll";
}

/** The hint's number of dice, or else one die once one could clear all that is in sight.
 * @param {Rules} rules @param {Turn} turn @param {number[]} toTurn */
function likeliestCount(rules, { counts, hint }, toTurn) {
  const left = madeBy(rules, inSight(rules, toTurn));
  return hint?.count ?? (left <= HIGHEST_FACE ? Math.min(...counts) : Math.max(...counts));
}

/**
 * The state on sitting down: where the player left off watching, if they had turns yet to see out.
 * @param {Seating} seating @param {number} [noted] How far this device had gone on. @returns {Sitting}
 */
export function sitAt(seating, noted) {
  const { game } = seating;
  const { events, seats } = game;
  // Computers that sit first have played before the game is ever on the table.
  const yetToPlay = isSeated(game) && !events.some(({ seat }) => seats[seat].mine);
  const passed = noted ?? (yetToPlay && !game.result ? 0 : events.length);
  const unseen = events.findIndex((_, index) => index >= passed && endsTurn(game, index));
  // Whoever has played since, at another device, has seen it there.
  const playedOn = events.some((event, index) => index > unseen && plays(game, event.seat));
  const goesBack = unseen >= 0 && !playedOn && !game.online;
  const leftOff = yetToPlay ? passed : unseen + 1;
  return {
    ...seating,
    shown: goesBack ? leftOff : events.length,
    passed: goesBack ? passed : events.length,
    picked: [],
    unfit: null,
    flipped: [],
    tapped: [],
    unconfirmed: null,
    inHand: 0,
    sending: false,
    busy: false,
    settling: false,
    skipping: false,
    quick: false,
  };
}
