/** Everything about a game that is settled before its first throw. */

import { BOXES, MATCH } from "../engine/formats/match.js";
import { formatNamed } from "../engine/formats.js";
import { newTurn } from "../engine/position.js";
import { refuseIf } from "../engine/refusals.js";
import { isRules, rulesOf } from "../engine/rules.js";
import { isFlag, isText, listOf, nullable, objectOf, oneOf, optional } from "../engine/shapes.js";
import { penaltyChances } from "../odds/outlook.js";
import { SMALL_BOX } from "../odds/solver.js";
import { checkedName } from "./names.js";

export const isLevel = nullable(oneOf(Object.keys(BOXES)));
const isSeat = objectOf({ name: nullable(isText), computer: isLevel, open: isFlag, hints: isFlag });
const TABLE = {
  format: isText,
  rules: optional(isRules),
  seats: listOf(isSeat, 100),
  real_dice: isFlag,
  lesson: isFlag,
  no_hurry: isFlag,
};

/** @param {Device.Seat} seat */
export const needsOdds = (seat) => seat.hints || seat.computer === "hard";

/** Refuses a setup that makes no game. @param {Device.Setup} setup @returns {Device.Position} */
export function firstPosition(setup) {
  const { seats } = setup;
  const { name, ...own } = setup.format;
  const rules = rulesOf(setup.rules);
  const position = {
    rules,
    format: formatNamed(name),
    own: /** @type {Device.Own} */ (own),
    scores: seats.map(() => ({ penalties: [], turns: 0, chips: 0, out: false })),
    turn: newTurn(0, 1, rules.fresh),
    result: null,
    notes: null,
  };
  position.format.check(position);
  refuseIf(!seats.some((seat) => !seat.computer && !seat.open), "no-person");
  refuseIf(seats.some(needsOdds) && rules.tiles > SMALL_BOX, "odds-tiles");
  refuseIf(setup.lesson && (seats.length > 1 || setup.real_dice), "lesson-seats");
  return position;
}

/** @param {Device.NewGame} body */
export function tableFor(body) {
  const format = formatNamed(body?.format);
  refuseIf(!format.forTables || !objectOf({ ...TABLE, ...format.takes })(body), "bad-input");
  for (const { name, computer, open, hints } of body.seats ?? []) {
    const kinds = [isText(name), computer, open].filter(Boolean);
    refuseIf(kinds.length !== 1 || (computer && hints), "bad-input");
  }
  return laidOut(format, body);
}

/** @param {Device.NewGame} body @param {Rules} [box] In place of the level's. */
export function matchFor(body, box) {
  refuseIf(!objectOf({ format: oneOf([MATCH.name]), level: isLevel })(body), "bad-input");
  const level = body.level ?? "medium";
  const seats = [{ name: "You", hints: level === "easy" }, { computer: level }];
  return laidOut(MATCH, { ...body, level, rules: box ?? BOXES[level], seats });
}

/** @param {Device.Format} format @param {Device.NewGame} body */
function laidOut(format, body) {
  const { seats = [], level = null, real_dice = false, lesson = false } = body;
  const rules = rulesOf(body.rules);
  const { fresh, key, ...settings } = rules;
  const names = seats.map(({ name }) => (name == null ? null : checkedName(name)));
  const chosen = Object.entries(body).filter(
    ([name, value]) => name in format.takes && value != null,
  );
  // A default can take a solve to find.
  const complete = chosen.length === Object.keys(format.takes).length;
  const defaults = complete ? {} : format.defaults(rules, seats.length, penaltyChances);
  /** @type {Device.Setup} */
  const setup = {
    format: { name: format.name, ...defaults, ...Object.fromEntries(chosen) },
    rules: settings,
    seats: seats.map(({ computer = null, hints = false, open = false }) => ({
      computer,
      hints,
      open,
      handed_over: false,
    })),
    level,
    real_dice,
    lesson,
    ...(body.no_hurry && seats.some((seat) => seat.open) && { no_hurry: true }),
  };
  firstPosition(setup);
  return { setup, names };
}
