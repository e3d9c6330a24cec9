/** A game with its history, and how a saved one is played back. */

import { formatNamed } from "../engine/formats.js";
import { RULES_VERSION } from "../engine/referee.js";
import { Refused, refuseIf } from "../engine/refusals.js";
import { isNumbers, isRules } from "../engine/rules.js";
import { isFlag, isNumber, isText, listOf, nullable, objectOf, oneOf } from "../engine/shapes.js";
import { firstPosition, isLevel } from "./setup.js";
import { tableAfter } from "./table.js";

const SAVED_VERSION = 1;
const MOST_EVENTS = 20_000;

/** @param {string} types @param {Record<string, Device.Shape>} [fields] */
const eventOf = (types, fields) =>
  objectOf({ type: oneOf(types.split(" ")), seat: isNumber, ...fields });
const EVENTS = [
  eventOf("roll", { dice: isNumbers }),
  eventOf("shut leave", { tiles: isNumbers }),
  eventOf("undo hand-over take-back rematch"),
];

/** @param {Device.Fresh} fresh */
const isFresh = (fresh) => isText(fresh?.id) && /^[0-9a-f]{64}$/i.test(fresh.seed);

/** @param {Device.Saved} saved */
function isWhole(saved) {
  const { setup, names, events } = saved;
  const isSeat = objectOf({
    computer: isLevel,
    hints: isFlag,
    open: oneOf([false]),
    handed_over: isFlag,
  });
  const { takes } = formatNamed(setup.format.name);
  const isSetup = objectOf({
    format: objectOf({ name: isText, ...takes }),
    rules: isRules,
    seats: listOf(isSeat, names.length),
    level: isLevel,
    real_dice: isFlag,
    lesson: isFlag,
  });
  return (
    isFresh(saved) &&
    [saved.version, saved.rules_version, saved.seq].every(isNumber) &&
    nullable(isText)(saved.rematch) &&
    isSetup(setup) &&
    Object.keys(takes).every((name) => name in setup.format) &&
    names.every((name, seat) => isText(name) === !setup.seats[seat].computer) &&
    events.every((event) => EVENTS.some((isEvent) => isEvent(event)))
  );
}

/** @param {Device.Saved} saved @returns {Device.Game} */
function replayed(saved) {
  const { seats, real_dice } = saved.setup;
  /** @type {Device.Table} */
  let table = {
    position: firstPosition(saved.setup),
    seats,
    realDice: real_dice,
    checkpoint: null,
    computerPlayed: false,
  };
  const steps = saved.events.map((event, index) => {
    const [after, step] = tableAfter(table, event, index);
    table = after;
    return step;
  });
  return { saved, table, steps };
}

/** @param {Pick<Device.Saved, "setup" | "names">} laid @param {Device.Fresh} fresh */
export function newGame({ setup, names }, { id, seed }) {
  const versions = { version: SAVED_VERSION, rules_version: RULES_VERSION };
  return replayed({ ...versions, id, seed, setup, names, seq: 0, events: [], rematch: null });
}

/** @param {Device.Fresh | undefined} fresh */
export function checkedFresh(fresh) {
  if (!fresh || !isFresh(fresh)) throw new Refused("bad-input");
  return { id: fresh.id, seed: fresh.seed.toLowerCase() };
}

/** The latest game is kept, so that an action needn't replay it. @type {{text: string, game: Device.Game}} */
let latest;

/** @param {Device.Game} game */
export function save(game) {
  latest = { text: JSON.stringify(game.saved), game };
  return game.saved;
}

/** Replay checks each event and never chooses one, so computers are free to change. @param {Device.Saved} saved */
export function opened(saved) {
  const text = JSON.stringify(saved);
  if (latest && text === latest.text) return latest.game;
  refuseIf(saved?.version > SAVED_VERSION || saved?.rules_version > RULES_VERSION, "newer-rules");
  try {
    refuseIf(!isWhole(saved), "damaged-game");
    latest = { text, game: replayed(saved) };
  } catch {
    throw new Refused("damaged-game");
  }
  return latest.game;
}

/** @param {Device.Game} game */
export const onlyGoesForward = (game) => game.steps.length > MOST_EVENTS;

/** Its end shows the seed, so to resume it would be to know a computer's dice. @param {Device.Game} game */
export const overForGood = ({ table }) => Boolean(table.position.result) && table.computerPlayed;
