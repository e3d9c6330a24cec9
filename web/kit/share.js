/** Hands text on: by the share sheet, else the clipboard, else shown to be copied. */

import { boot } from "./boot.js";
import { el } from "./dom.js";
import { field, reporting } from "./forms/forms.js";
import { origin } from "./screens/links.js";
import { t } from "./text/strings.js";

const THIS_COMPUTER = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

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
async function copy(text, line) {
  try {
    await navigator.clipboard.writeText(text);
    line.textContent = t("share.copied");
  } catch {
    const area = el("textarea", { readonly: true, rows: 5 }, text);
    line.replaceChildren(el("label", {}, t("share.manual"), area));
    area.focus();
    area.select();
  }
}

/** @param {string} label @param {string} url @param {HTMLElement} line */
export function linkField(label, url, line, id = "link") {
  const input = el("input", { id, value: url, readonly: true });
  input.onfocus = () => input.select();
  const form = field(label, input, el("button", { class: "button quiet" }, t("share.copy")));
  form.onsubmit = reporting(line, () => copy(url, line));
  return form;
}

/** Says so if no other device could open a link to this server. */
export function reachWarning() {
  if (!THIS_COMPUTER.test(new URL(origin ?? location.href).hostname)) return null;
  if (!boot.hasApi) return el("p", { class: "caution" }, t("share.loopback.site"));
  const command = el("code", { translate: "no" }, "shutbox serve --lan");
  return el("p", { class: "caution" }, t("share.loopback"), " ", command);
}
