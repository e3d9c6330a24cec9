/** Downloading the device's games, loading them again, and making room for more. */

import { can } from "../../../hosts/abilities.js";
import {
  allHeld,
  askToKeepStorage,
  drop,
  held,
  isFull,
  isOnlyCopy,
  isUnsaved,
  storeUnsaved,
} from "../../../hosts/device/games.js";
import { dropLeftovers, leftovers } from "../../../hosts/device/inherited-games.js";
import { keepSendingUp } from "../../../hosts/device/uploads.js";
import { card, p, stack } from "../../../kit/cards/cards.js";
import { el } from "../../../kit/dom.js";
import { downloadButton } from "../../../kit/download.js";
import { askingTwice } from "../../../kit/forms/asking-twice.js";
import { button, outcomeLine, reporting } from "../../../kit/forms/forms.js";
import { t } from "../../../kit/text/strings.js";
import { fileOf, loadFile } from "./games-file.js";

const FATES = /** @type {const} */ (["added", "known", "damaged", "newer", "unstored"]);

/** One card for as long as the screen shows. Its parts are hidden while they don't apply.
 * @param {() => unknown} changed Told when games have been added or removed. */
export function storageCard(changed) {
  const line = outcomeLine();
  /** Only what has just been downloaded is offered for removal. @type {Held[]} */
  let downloaded = [];
  const removable = () =>
    downloaded
      .filter(({ saved, summary }) => summary.over && held(saved.id)?.saved.seq === saved.seq)
      .map(({ saved }) => saved.id)
      .filter((id) => !isUnsaved(id));

  /** @param {string} text */
  function say(text, isProblem = false) {
    Object.assign(line, { textContent: text, className: isProblem ? "problem" : "" });
    update();
  }

  async function makeFile() {
    const games = allHeld().filter(isOnlyCopy);
    const { file, written } = await fileOf(games);
    downloaded = written;
    const count = games.length - written.length;
    say(count ? t("file.damaged", { count }) : "", count > 0);
    return file;
  }

  /** @param {File} file */
  async function load(file) {
    say(t("file.loading"));
    const counts = await loadFile(file);
    if (counts.added) askToKeepStorage();
    keepSendingUp();
    const fates = FATES.filter((fate) => counts[fate]);
    say(fates.map((fate) => t(`file.${fate}`, { count: counts[fate] })).join(" "));
    changed();
  }

  /** @param {() => unknown} remove */
  function makeRoom(remove) {
    remove();
    downloaded = [];
    storeUnsaved();
    say(t("file.removed"));
    loading.focus();
    changed();
  }

  const warning = el("p", { class: "problem" }, t("file.full"));
  const download = downloadButton(t("file.download"), makeFile, "shutbox-games.json");
  const chooser = el("input", { type: "file", accept: ".json,application/json", hidden: true });
  chooser.onchange = reporting(line, async () => {
    const [file] = chooser.files ?? [];
    // Or choosing the same file again would be no change.
    chooser.value = "";
    if (file) await load(file);
  });
  const loading = button(t("file.load"), () => chooser.click(), true);
  const finished = removal("file.remove", () => makeRoom(() => drop(removable())));
  const shared = removal("file.shared", () => makeRoom(dropLeftovers));

  function update() {
    warning.hidden = !isFull();
    download.hidden = !allHeld().some(isOnlyCopy);
    finished.hidden = !removable().length || (can.keepGames && warning.hidden);
    shared.hidden = !leftovers().length;
  }

  const about = p(t(can.keepGames ? "file.about" : "me.site"));
  const parts = [warning, about, download, loading, chooser, line, finished, shared];
  return { node: card(t("file.title"), ...parts), update };
}

/** A button that asks before it removes. @param {"file.remove" | "file.shared"} key @param {() => void} remove */
function removal(key, remove) {
  const words = { ask: t(key), keep: t("file.keep"), sure: t("file.sure") };
  /** @type {HTMLElement} */
  const ask = askingTwice(words, (choices) => {
    choices.replaceWith(ask);
    remove();
  });
  return stack(el("p", { class: "aside" }, t(`${key}.about`)), ask);
}
