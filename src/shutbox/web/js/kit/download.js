/**
 * A link to a file. An app that is installed on an iPhone would show the file in its own place, with
 * no way back, so there the file is fetched and handed to the share sheet.
 */

import { el } from "./dom.js";
import { t } from "./strings.js";

/** @param {string} text @param {string | Blob} source Its address, or itself. @param {string} name The file's. */
export function downloadLink(text, source, name) {
  if ("standalone" in navigator && navigator.standalone) return sharingButton(text, source, name);
  const href = source instanceof Blob ? URL.createObjectURL(source) : source;
  return el("a", { class: "button quiet", href, download: name }, text);
}

/** @param {string} text @param {string | Blob} source @param {string} name */
function sharingButton(text, source, name) {
  const button = el("button", { class: "button quiet", type: "button", "aria-live": "polite" });
  /** @type {File | null} */
  let file = null;
  let busy = false;

  /** Gives what the button says afterwards. */
  async function save() {
    if (!file) button.textContent = t("download.preparing");
    file ??= await fetched(source, name).catch(() => null);
    if (!file) return t("download.failed");
    try {
      await navigator.share({ files: [file] });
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

/** A file that breaks off part of the way is an error. @param {string | Blob} source @param {string} name */
async function fetched(source, name) {
  if (source instanceof Blob) return new File([source], name, { type: source.type });
  const response = await fetch(source, { redirect: "error" });
  const body = await response.blob();
  return response.ok ? new File([body], name, { type: body.type.split(";")[0] }) : null;
}
