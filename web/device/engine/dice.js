/** Committed dice: every throw is fixed by the seed before the first choice is made. */

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { oneTo } from "../../kit/numbers.js";
import { FACES } from "./rules.js";

/** @param {string} seed */
export const commitment = (seed) => bytesToHex(sha256(hexToBytes(seed)));

/** @param {string} seed @param {number[]} place seat, turn and throw @param {number} count */
export function thrown(seed, place, count) {
  const digest = hmac(sha256, hexToBytes(seed), utf8ToBytes(place.join(":")));
  const drawn = digest.reduce((rest, byte) => (rest * 256 + byte) % FACES ** count, 0);
  return oneTo(count).map((die) => (Math.floor(drawn / FACES ** (die - 1)) % FACES) + 1);
}

/** @param {Device.Dice} dice */
export const isDouble = (dice) => dice.length === 2 && dice[0] === dice[1];
