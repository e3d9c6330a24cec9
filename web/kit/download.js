/**
 * A link to a file. An app that is installed on an iPhone would show the file in its own place, with
 * no way back, so there the file is fetched and handed to the share sheet.
 */

import { el } from "./dom.js";
import { t } from "./text/strings.js";

const isInstalledOnIphone = () => "standalone" in navigator && navigator.standalone;

/** @param {string} text @param {string | Blob} source Its address, or itself. @param {string} name The file's. */
export function downloadLink(text, source, name) {
  const isMade = source instanceof Blob;
  if (isInstalledOnIphone())
    return downloadButton(text, async () => (isMade ? source : fetched(source)), name);
  const href = isMade ? URL.createObjectURL(source) : source;
  return el("a", { class: "button quiet", href, download: name }, text);
}

/** For a file that is made only when it is asked for.
 * @param {string} text @param {() => Promise<Blob>} make @param {string} name */
export function downloadButton(text, make, name) {
  const button = el("button", { class: "button quiet", type: "button", "aria-live": "polite" });
  /** @type {File | null} */
  let file = null;
  let busy = false;

  /** Gives what the button says afterwards. */
  async function save() {
    if (!file) button.textContent = t("download.preparing");
    file ??= await make().then(
      (body) => new File([body], name, { type: body.type.split(";")[0] }),
      () => null,
    );
    if (!file) return t("download.failed");
    try {
      if (isInstalledOnIphone()) await navigator.share({ files: [file] });
      else el("a", { href: URL.createObjectURL(file), download: name }).click();
    } catch (error) {
      const cause = error instanceof DOMException && error.name;
      // After a long wait, the share sheet needs a fresh tap.
      if (cause === "NotAllowedError") return t("download.ready");
      if (cause !== "AbortError") return t("download.impossible");
    }
    file = null;
    return text;
  }

  button.textContent = text;
  button.onclick = async () => {
    if (busy) return;
    busy = true;
    button.textContent = await save();
    busy = false;
  };
  return button;
}

/** A file that breaks off part of the way is an error. @param {string} address */
async function fetched(address) {
  const response = await fetch(address, { redirect: "error" });
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return response.blob();
}
