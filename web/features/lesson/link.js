/** What a class link asks for. */

import { mistakesIn, wordIn } from "../../game/rules/address.js";
import { aimedRules, EVERY_AIM } from "../../game/rules/aims.js";
import { loadSettings } from "../../game/rules/settings.js";
import { can } from "../../hosts/abilities.js";
import { tryTable } from "../../hosts/advice.js";
import { el } from "../../kit/dom.js";
import { origin } from "../../kit/screens/links.js";
import { addressOfFile, loadData } from "../../kit/screens/loading.js";
import { t } from "../../kit/text/strings.js";
import { objection } from "../../widgets/fields/rules-form.js";

/** Gives either what is wrong with it, or the box before its first throw. @param {URLSearchParams} query */
export async function readLink(query) {
  await loadSettings();
  const seats = [{ name: t("seat.you") }];
  const settings = { format: "rounds", rounds: 1, lesson: true, rules: aimedRules(query), seats };
  const faults = mistakesIn(query, { aim: EVERY_AIM, pairs: ["0", "1"] });
  const { problem, game } = faults.length
    ? { problem: null, game: null }
    : await tryTable(settings);
  if (problem) faults.push(el("p", { class: "finding bad" }, objection(problem, settings.rules)));
  return { faults, game, settings, pupils: wordIn(query.get("pairs")) === "1" ? 2 : 1 };
}

/** Plain files can't have a manifest for each lesson, so the page writes it. @param {string} search */
async function ownManifest(search) {
  const usual = await loadData("manifest.json");
  const scope = new URL("./", location.href).href;
  const manifest = {
    ...usual,
    scope,
    // What follows a # is no part of an id.
    id: `${scope}?lesson=${encodeURIComponent(search)}`,
    start_url: `${origin}/learn${search}`,
    icons: usual.icons.map((/** @type {{src: string}} */ icon) => ({
      ...icon,
      src: addressOfFile(icon.src),
    })),
  };
  return `data:application/manifest+json,${encodeURIComponent(JSON.stringify(manifest))}`;
}

/** Until the signal, installing the page installs this lesson. @param {string} search @param {AbortSignal} signal */
export async function installAs(search, signal) {
  const link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=manifest]"));
  const usual = link.href;
  signal.addEventListener("abort", () => link.setAttribute("href", usual));
  const own = can.askForManifests
    ? `/learn/manifest.json${search}`
    : await ownManifest(search).catch(() => usual);
  if (!signal.aborted) link.href = own;
}
