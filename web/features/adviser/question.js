/** What the adviser is asked, how that changes, and how it is kept in an address. */

import { mistyped, numbersIn, rulesFrom, rulesQuery, wordIn } from "../../game/rules/address.js";
import { declared } from "../../game/rules/settings.js";
import { allTiles, isBack, numberOn, opposite } from "../../game/tiles.js";
import { oneTo } from "../../kit/numbers.js";
import { either, format, t } from "../../kit/text/strings.js";

export const GOALS = /** @type {const} */ (["lowest", "shut", "at-most", "fastest"]);

/**
 * @typedef {object} Question
 * @property {Rules} rules
 * @property {number[]} open
 * @property {number[]} dice Each die's face, in its own place. One that is yet to be entered is 0.
 * @property {number} [total] A throw that an address gave as one number.
 * @property {typeof GOALS[number]} goal
 * @property {string} target As typed, for the goal "at-most".
 * @property {number[]} [move] The one to follow, if not the best.
 */

/** @param {Rules} rules */
export const fresh = (rules) =>
  allTiles(rules).filter((tile) => rules.start?.includes(tile) ?? true);

/** A place for each die of a full throw. @param {Rules} rules @param {number[]} [faces] */
export const places = (rules, faces = []) =>
  oneTo(Math.min(rules.dice, declared("dice").most)).map((die) => faces[die - 1] ?? 0);

/** @param {Question} question */
export const thrown = ({ dice, total }) => (total ? [total] : dice.filter(Boolean));

/** @param {Question} question */
export const lacksTarget = ({ goal, target }) => goal === "at-most" && !/^\d{1,16}$/.test(target);

/** @param {Question} question */
export const goalOf = ({ goal, target }) => (goal === "at-most" ? `${goal}:${target}` : goal);

/** A back tile can't be shut while the one in front of it stands. @param {Rules} rules @param {number[]} open */
const withHidden = (rules, open) =>
  fresh(rules).filter(
    (tile) => open.includes(tile) || (isBack(rules, tile) && open.includes(opposite(rules, tile))),
  );

/** Shutting a back tile shuts the one in front too, and opening a front tile opens the one behind.
 * @param {Rules} rules @param {number[]} open @param {number} tapped */
export function afterTap(rules, open, tapped) {
  const shutsBack = isBack(rules, tapped) && !open.includes(tapped);
  return withHidden(
    rules,
    shutsBack ? open.filter((tile) => tile !== opposite(rules, tapped)) : open,
  );
}

/** Under other rules, what was shut stays shut and the dice stay as they fell. @param {Question} question @param {Rules} rules */
export function underRules({ rules: before, open, dice }, rules) {
  /** @param {Rules} box @param {number} tile */
  const name = (box, tile) => `${isBack(box, tile)} ${numberOn(box, tile)}`;
  const shut = fresh(before).flatMap((tile) => (open.includes(tile) ? [] : name(before, tile)));
  const standing = fresh(rules).filter((tile) => !shut.includes(name(rules, tile)));
  return { rules, open: withHidden(rules, standing), dice: places(rules, dice) };
}

/** @param {Question} question @returns {Record<string, string>} */
export function queryOf(question) {
  const { rules, open, dice, total, move } = question;
  const roll = total ?? (dice.some(Boolean) ? dice : "");
  const position = { open: `${open}`, roll: `${roll}`, goal: goalOf(question) };
  return { ...rulesQuery(rules), ...position, ...(move && { move: `${move}` }) };
}

/** What can't be used is left out, and named among the mistakes. @param {URLSearchParams} query */
export function questionIn(query) {
  const rules = rulesFrom(query);
  /** @type {string[]} */
  const mistakes = [];
  /** @param {string} name @param {string} allowed */
  const mistake = (name, allowed) => mistakes.push(mistyped(query, name, allowed));

  const listed = query.has("open") ? tilesIn(query.get("open") ?? "") : fresh(rules);
  const open = withHidden(rules, listed ?? fresh(rules));
  if (!listed || listed.some((tile) => !open.includes(tile))) mistake("open", format(fresh(rules)));
  else if (open.some((tile) => !listed.includes(tile))) mistakes.push(t("adviser.hidden"));

  const roll = query.get("roll") ?? (`${query}` ? "" : "3,4");
  const [faces, most] = [numbersIn(roll), places(rules).length];
  const total = faces.length === 1 && most > 1 && faces[0] <= 6 * most ? faces[0] : undefined;
  const areFaces =
    /^[\d\s,+]*$/.test(roll) && faces.length <= most && faces.every((face) => face <= 6);
  if (!total && !areFaces)
    mistake(
      "roll",
      places(rules)
        .map(() => "1–6")
        .join(", "),
    );
  const dice = places(rules, areFaces && !total ? faces : []);

  const word = wordIn(query.get("goal")) || "lowest";
  const aim = /^at-?most[-:=]*(\d{0,16})$/.exec(word);
  const goal = aim ? "at-most" : GOALS.find((name) => name === word);
  if (!goal)
    mistake("goal", either(GOALS.map((name) => (name === "at-most" ? `${name}:N` : name))));

  const move = query.has("move") ? numbersIn(query.get("move")) : undefined;
  /** @type {Question} */
  const question = {
    rules,
    open,
    dice,
    total,
    goal: goal ?? "lowest",
    target: aim?.[1] ?? "10",
    move,
  };
  return { question, mistakes };
}

/** As in "1,2,5" or "1-6". Null if it is no such list. @param {string} text */
function tilesIn(text) {
  const parts = text.split(/[\s,]+/).filter(Boolean);
  if (!parts.every((part) => /^\d\d?(-\d\d?)?$/.test(part))) return null;
  const spans = parts.map(numbersIn).map((ends) => [Math.min(...ends), Math.max(...ends)]);
  return spans.flatMap(([from, to]) => oneTo(to - from + 1).map((step) => from + step - 1));
}
