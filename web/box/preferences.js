/** How the player likes a game to go. */

import { boot } from "../kit/boot.js";
import { remembered } from "../kit/storage/remembered.js";

export const LEVELS = /** @type {Level[]} */ (Object.keys(boot.matches));

export const level = remembered("level", /** @type {Level} */ ("medium"));
export const autoShut = remembered("autoShut", false);
export const fast = remembered("fast", false);
export const waitForTap = remembered("wait", false);
export const quick = remembered("quick", false);
