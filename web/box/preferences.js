/** How the player likes a game to go. */

import { boot } from "../kit/boot.js";
import { remembered } from "../kit/storage/remembered.js";

export const LEVELS = /** @type {Level[]} */ (Object.keys(boot.matches));

export const level = remembered("level", /** @type {Level} */ ("medium"));
export const speed = remembered("speed", /** @type {"relaxed" | "usual" | "quick"} */ ("usual"));

export const isQuick = () => speed.get() === "quick";
export const waitsForTap = () => speed.get() === "relaxed";
