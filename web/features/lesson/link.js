/** What a class link asks for. */

import { mistakesIn, rulesFrom } from "../../game/rules/address.js";
import { loadSettings } from "../../game/rules/settings.js";
import { tryTable } from "../../hosts/advice.js";
import { el } from "../../kit/dom.js";
import { t } from "../../kit/text/strings.js";
import { objection } from "../../widgets/rules-form.js";

/** Gives either what is wrong with it, or the box before its first throw. @param {URLSearchParams} query */
export async function readLink(query) {
  await loadSettings();
  const seats = [{ name: t("seat.you") }];
  const settings = { format: "rounds", rounds: 1, lesson: true, rules: rulesFrom(query), seats };
  const faults = mistakesIn(query, { pairs: ["0", "1"] });
  const { problem, game } = faults.length
    ? { problem: null, game: null }
    : await tryTable(settings);
  if (problem) faults.push(el("p", { class: "finding bad" }, objection(problem, settings.rules)));
  return { faults, game, settings, pupils: query.get("pairs")?.trim() === "1" ? 2 : 1 };
}

/** Until the signal, installing the page installs this lesson. @param {string} search @param {AbortSignal} signal */
export function installAs(search, signal) {
  const link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=manifest]"));
  const usual = link.href;
  link.href = `/learn/manifest.json${search}`;
  signal.addEventListener("abort", () => link.setAttribute("href", usual));
}
