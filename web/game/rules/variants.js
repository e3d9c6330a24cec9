/** Named variants as sets of changes to the classic box, so that several can hold at once. */

import { oneTo } from "../../kit/numbers.js";
import { named, t } from "../../kit/text/strings.js";
import { inFull, offered } from "./settings.js";

/** @typedef {keyof Rules} Setting */

/** @param {Partial<Rules>} changes */
const settingsIn = (changes) => /** @type {Setting[]} */ (Object.keys(changes));

/** @param {Rules} rules @param {Partial<Rules>} changes Those settings that would change. */
const unmet = (rules, changes) =>
  settingsIn(changes).filter((setting) => `${inFull(rules)[setting]}` !== `${changes[setting]}`);

/** @param {Rules} rules @param {Setting[]} settings @returns {Partial<Rules>} */
const only = (rules, settings) =>
  Object.fromEntries(settings.map((setting) => [setting, inFull(rules)[setting]]));

/** How a box differs from the classic one. @param {Rules} rules */
export const departures = (rules) => only(rules, unmet(offered.variants.classic, inFull(rules)));

/**
 * What a variant changes. On a longer box its open tiles go on by twos, so the odd ones stay odd.
 * @param {string} name
 */
export function changesOf(name, tiles = offered.variants[name].tiles) {
  const variant = offered.variants[name];
  const { start } = variant;
  if (!start) return departures(variant);
  /** @param {number} tile @returns {boolean} */
  const isOpen = (tile) => (tile > variant.tiles ? isOpen(tile - 2) : start.includes(tile));
  return { ...departures(variant), start: oneTo(tiles).filter(isOpen) };
}

/** The variants that hold on a box, but for any that is only a part of another. @param {Rules} rules */
export function variantsIn(rules) {
  /** @param {Rules} box @param {string} name */
  const holds = (box, name) => !unmet(box, changesOf(name, box.tiles)).length;
  const held = Object.keys(offered.variants).filter(
    (name) => name !== "classic" && holds(rules, name),
  );
  return held.filter(
    (name) => !held.some((other) => other !== name && holds(offered.variants[other], name)),
  );
}

const MOST_TILES_IN_A_MATCH = 12;

/** A match is scored from one row of at most twelve tiles, added up. */
export const matchVariants = () =>
  Object.keys(offered.variants).filter((name) => {
    const { scoring, rows, tiles } = inFull(offered.variants[name]);
    return scoring === "sum" && rows === 1 && tiles <= MOST_TILES_IN_A_MATCH;
  });

/** The variant that is this very box, if there is one. @param {Rules} rules */
export const variantOf = (rules) =>
  Object.keys(offered.variants).find(
    (name) => !unmet(rules, inFull(offered.variants[name])).length,
  );

/** @param {Rules} rules @param {string} name @returns {Rules} */
export const without = (rules, name) => ({
  ...rules,
  ...only(offered.variants.classic, settingsIn(changesOf(name))),
});

/** The variants that a box is made of, and "House rules" for any more. Classic goes unsaid. @param {Rules} rules */
export function namesOf(rules) {
  const exact = variantOf(rules);
  if (exact) return exact === "classic" ? [] : [named("variant", exact)];
  const held = variantsIn(rules);
  const more = settingsIn(departures(held.reduce(without, rules))).length > 0;
  return [
    ...held.map((name) => named("variant", name)),
    ...(more ? [t("house.variant.custom")] : []),
  ];
}

/**
 * Changes some settings and keeps the rest. Tiles that are new to the box begin open, unless a variant says not.
 * @param {Rules} rules @param {Partial<Rules>} changes @returns {Rules}
 */
export function changed(rules, changes) {
  const next = { ...rules, ...changes };
  if ("start" in changes || !rules.start) return next;
  const variant = variantsIn(rules).find((name) => changesOf(name).start);
  if (variant) return { ...next, ...changesOf(variant, next.tiles) };
  const shut = (/** @type {number} */ tile) => tile <= rules.tiles && !rules.start?.includes(tile);
  const start = oneTo(next.tiles).filter((tile) => !shut(tile));
  return { ...next, start: start.length < next.tiles ? start : null };
}

/**
 * Makes room for some changes, and says which variants and lone settings had to go.
 * @param {Rules} rules @param {Partial<Rules>} changes
 */
export function combined(rules, changes) {
  const clashes = unmet(rules, changes);
  const variants = variantsIn(rules).filter((name) =>
    clashes.some((setting) => setting in changesOf(name)),
  );
  const rest = variants.reduce(without, rules);
  const settings = clashes.filter((setting) => setting in departures(rest));
  return {
    rules: changed({ ...rest, tiles: rules.tiles }, { tiles: rest.tiles, ...changes }),
    variants,
    settings,
  };
}
