/** SHA-256 and HMAC. A browser's own can't be had on plain HTTP, nor without waiting. */

import { oneTo } from "../kit/numbers.js";

const PRIMES = oneTo(311).filter((n) => oneTo(n).filter((each) => n % each === 0).length === 2);
/** @param {number} root */
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map(Math.sqrt).map(fraction);
const ROUNDS = PRIMES.map(Math.cbrt).map(fraction);

/** @param {number} word @param {number} by */
const turned = (word, by) => (word >>> by) | (word << (32 - by));

/** @param {number[]} bytes */
export function sha256(bytes) {
  const words = Array(((bytes.length + 72) >> 6) * 16).fill(0);
  for (const [at, byte] of [...bytes, 128].entries()) words[at >> 2] |= byte << (24 - 8 * (at % 4));
  words[words.length - 1] = bytes.length * 8;
  let hash = START;
  while (words.length) {
    const w = words.splice(0, 16);
    let [a, b, c, d, e, f, g, h] = hash;
    for (let n = 0; n < 64; n++) {
      if (n > 15) {
        const [x, y] = [w[n - 15], w[n - 2]];
        const early = turned(x, 7) ^ turned(x, 18) ^ (x >>> 3);
        w[n] = (w[n - 16] + early + w[n - 7] + (turned(y, 17) ^ turned(y, 19) ^ (y >>> 10))) | 0;
      }
      const chosen = (turned(e, 6) ^ turned(e, 11) ^ turned(e, 25)) + ((e & f) ^ (~e & g));
      const most = (turned(a, 2) ^ turned(a, 13) ^ turned(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      const mixed = h + chosen + ROUNDS[n] + w[n];
      [a, b, c, d, e, f, g, h] = [(mixed + most) | 0, a, b, c, (d + mixed) | 0, e, f, g];
    }
    const before = hash;
    hash = [a, b, c, d, e, f, g, h].map((word, n) => (word + before[n]) | 0);
  }
  return oneTo(32).map((_, at) => (hash[at >> 2] >>> (24 - 8 * (at % 4))) & 255);
}

/** @param {number[]} key at most 64 bytes @param {number[]} bytes */
export function hmac(key, bytes) {
  /** @param {number} pad */
  const padded = (pad) => oneTo(64).map((_, at) => (key[at] ?? 0) ^ pad);
  return sha256([...padded(0x5c), ...sha256([...padded(0x36), ...bytes])]);
}
