/** Typing a name, which is saved even if its player never says so. */

import { el } from "../../kit/dom.js";
import { field, outcomeLine, reporting } from "../../kit/forms/forms.js";
import { request } from "../../kit/requests/requests.js";
import { remembered } from "../../kit/storage/remembered.js";
import { t } from "../../kit/text/strings.js";

/** @param {string} value */
export const nameInput = (value) =>
  el("input", { id: "name", value, dir: "auto", autocomplete: "nickname" });

/** Calls `leave` whenever the player turns from a form to anything else, for as long as it is on
 * the page. A phone doesn't always take the focus away. @param {HTMLElement} form @param {() => unknown} leave */
export function onTurningAway(form, leave) {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  /** @param {EventTarget | null} to */
  function turned(to) {
    if (!form.isConnected) listening.abort();
    else if (!(to instanceof Node && form.contains(to))) leave();
  }
  for (const moment of ["click", "focusin", "popstate", "visibilitychange"]) {
    addEventListener(moment, (event) => turned(event.target), options);
  }
}

/** A name that the server doesn't have yet, and the one that it is to replace. */
const unsavedName = remembered("unsaved-name", { from: "", to: "" });

/** It saves without being told to, and through a reload. @param {string} name @param {(name: string) => void} [renamed] */
export function nameField(name, renamed) {
  const { from, to } = unsavedName.get();
  const [input, line] = [nameInput((from === name && to) || name), outcomeLine()];
  const form = field(
    t("name.label"),
    input,
    el("button", { class: "button quiet" }, t("name.save")),
    line,
  );
  let [saved, sent] = [name, name];
  const remember = () => unsavedName.set({ from: saved, to: input.value });
  const save = reporting(line, async () => {
    // More may be typed while an answer is on its way.
    do {
      sent = input.value;
      saved = (await request("PATCH", "/me", { name: sent })).name;
      remember();
    } while (input.value !== sent);
    input.value = sent = saved;
    unsavedName.set({ from: "", to: "" });
    renamed?.(saved);
    return t("name.saved");
  });
  const saveIfTyped = () => input.value.trim() && input.value !== sent && save();
  input.oninput = () => {
    remember();
    line.className = "";
    if (line.textContent !== t("name.unsaved")) line.textContent = t("name.unsaved");
  };
  form.onsubmit = save;
  input.addEventListener("input", () => onTurningAway(form, saveIfTyped), { once: true });
  saveIfTyped();
  return form;
}
