/** Works a game's dice out again from its seed, taking nothing on the server's word. */

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { hasOwnBoxes } from "../../game/turns.js";

/** @param {string} seed */
export const commitmentOf = (seed) => bytesToHex(sha256(hexToBytes(seed)));

/**
 * Each throw of the game, beside the faces that the seed gives for it.
 * @param {Game} game @param {string} seed
 */
export function rethrow(game, seed) {
  const counts = game.seats.map(() => ({ turn: 0, throws: 0 }));
  const throws = [];
  for (const event of game.events) {
    const { seat, dice, ended } = event;
    if (dice) {
      const message = `${seat}:${counts[seat].turn}:${counts[seat].throws++}`;
      const signed = hmac(sha256, hexToBytes(seed), utf8ToBytes(message));
      const drawn = BigInt(`0x${bytesToHex(signed)}`);
      const due = dice.map((_, die) => Number((drawn / 6n ** BigInt(die)) % 6n) + 1);
      if (!event.real) throws.push({ event, dice, message, holds: `${due}` === `${dice}` });
    }
    // In a race, each throw is a turn.
    if (ended || (dice && hasOwnBoxes(game)))
      counts[seat] = { turn: counts[seat].turn + 1, throws: 0 };
  }
  return throws;
}
