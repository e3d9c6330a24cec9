/** Hands text on: by the share sheet, else the clipboard, else shown to be copied. */

import { el } from "../dom.js";
import { t } from "../strings.js";

/** @param {string} text @param {HTMLElement} line Where to say what happened. */
export async function share(text, line) {
  try {
    await navigator.share({ text });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) await copy(text, line);
  }
}

/** @param {string} text @param {HTMLElement} line */
export async function copy(text, line) {
  try {
    await navigator.clipboard.writeText(text);
    line.textContent = t("share.copied");
  } catch {
    const field = el("textarea", { readonly: true, rows: 5 }, text);
    line.replaceChildren(el("label", {}, t("share.manual"), field));
    field.focus();
    field.select();
  }
}
