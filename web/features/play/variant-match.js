/** A match on another box than its level's. */

import { level } from "../../box/preferences.js";
import { seating } from "../../box/screen.js";
import { loadSettings, offered } from "../../game/rules/settings.js";
import { matchVariants, variantOf } from "../../game/rules/variants.js";
import { freshBox } from "../../hosts/advice.js";
import { host } from "../../hosts/host.js";
import { boot } from "../../kit/boot.js";

/** @param {Level} against @param {string} [variant] */
export const matchAddress = (against, variant) =>
  !variant || variant === variantOf(boot.matches[against].rules)
    ? `/match/${against}`
    : `/match/${against}/${variant}`;

/** @param {Level} against @param {string} variant @returns {Promise<Seating | string>} */
export async function matchOn(against, variant) {
  await loadSettings();
  if (!matchVariants().includes(variant)) return "/play";
  level.set(against);
  const game = { ...boot.matches[against], ...(await freshBox(offered.variants[variant])) };
  return { ...(await seating(game)), settings: { format: "match", level: against, variant } };
}

/** Leads to another match like this one. @param {string} id */
export async function again(id) {
  const [game] = await Promise.all([host.read(id), loadSettings()]);
  return matchAddress(game.level ?? level.get(), variantOf(game.rules));
}
