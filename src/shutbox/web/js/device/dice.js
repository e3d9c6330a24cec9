/** Committed dice: every throw is fixed by the seed before the first choice is made. */

import { oneTo } from "../kit/numbers.js";
import { FACES } from "./rules.js";
import { hmac, sha256 } from "./sha256.js";

/** @param {string} hex */
const bytesOf = (hex) => (hex.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));

/** @param {string} seed */
export const commitment = (seed) =>
  sha256(bytesOf(seed))
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

/** @param {string} seed @param {number[]} place seat, turn and throw @param {number} count */
export function thrown(seed, place, count) {
  const message = [...place.join(":")].map((character) => character.charCodeAt(0));
  const digest = hmac(bytesOf(seed), message);
  const drawn = digest.reduce((rest, byte) => (rest * 256 + byte) % FACES ** count, 0);
  return oneTo(count).map((die) => (Math.floor(drawn / FACES ** (die - 1)) % FACES) + 1);
}

/** @param {Device.Dice} dice */
export const isDouble = (dice) => dice.length === 2 && dice[0] === dice[1];
