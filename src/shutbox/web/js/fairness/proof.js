/** Works a game's dice out again from its seed, taking nothing on the server's word. */

import { hasOwnBoxes } from "../box/turns.js";

/** @param {ArrayBuffer} bytes */
const toHex = (bytes) =>
  [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {string} hex */
const fromHex = (hex) =>
  Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));

/** @param {string} seed */
export const commitmentOf = async (seed) =>
  toHex(await crypto.subtle.digest("SHA-256", fromHex(seed)));

/**
 * Each throw of the game, beside the faces that the seed gives for it.
 * @param {Game} game @param {string} seed
 */
export async function rethrow(game, seed) {
  const hmac = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", fromHex(seed), hmac, false, ["sign"]);
  const counts = game.seats.map(() => ({ turn: 0, throws: 0 }));
  const throws = [];
  for (const event of game.events) {
    const { seat, dice, ended } = event;
    if (dice) {
      const message = `${seat}:${counts[seat].turn}:${counts[seat].throws++}`;
      const signed = await crypto.subtle.sign("HMAC", key, new TextEncoder().encode(message));
      const drawn = BigInt(`0x${toHex(signed)}`);
      const due = dice.map((_, die) => Number((drawn / 6n ** BigInt(die)) % 6n) + 1);
      if (!event.real) throws.push({ event, dice, message, holds: `${due}` === `${dice}` });
    }
    // In a race, each throw is a turn.
    if (ended || (dice && hasOwnBoxes(game)))
      counts[seat] = { turn: counts[seat].turn + 1, throws: 0 };
  }
  return throws;
}
