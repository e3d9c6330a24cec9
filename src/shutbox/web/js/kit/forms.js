/** Buttons and fields that ask the server for something, and say what came of it. */

import { el } from "./dom.js";
import { remembered } from "./memory.js";
import { Refusal, request } from "./requests.js";
import { t } from "./strings.js";

/** A line for the outcome, which a screen reader reads out. */
export const outcomeLine = () => el("p", { role: "status" });

/**
 * Runs one request at a time, and shows its sentence or its refusal.
 * @param {HTMLElement} line
 * @param {() => Promise<unknown>} work
 */
export function reporting(line, work) {
  let busy = false;
  return async (/** @type {Event | void} */ event) => {
    event?.preventDefault();
    if (busy) return;
    busy = true;
    try {
      const outcome = await work();
      line.className = "";
      if (typeof outcome === "string") line.textContent = outcome;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      line.className = "problem";
      line.textContent = error.message;
    } finally {
      busy = false;
    }
  };
}

/** @param {string} text @param {(event: Event) => unknown} onclick @param {boolean} [quiet] */
export const button = (text, onclick, quiet) =>
  el("button", { class: quiet ? "button quiet" : "button", type: "button", onclick }, text);

/** A text field with its button. @param {string} label @param {HTMLElement} input @param {...Node} after */
export const field = (label, input, ...after) =>
  el("form", { class: "field" }, el("label", { for: input.id }, label), input, ...after);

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

/** A radio button or a checkbox, in its label. @param {string} text @param {Attributes} attributes */
export const option = (text, attributes) => el("label", {}, el("input", attributes), text);

/** One of a few, side by side. @template T @param {string} legend @param {Choice<T>} choice */
export function choices(legend, { id, among, label, chosen, choose }) {
  const labels = among.map((value) => {
    const state = { id: `${id}-${value}`, checked: value === chosen };
    return option(label(value), {
      type: "radio",
      name: id,
      onchange: () => choose(value),
      ...state,
    });
  });
  return el("fieldset", { class: "choices" }, el("legend", {}, legend), ...labels);
}

/** One of many, in a list that drops down. @template T @param {Choice<T>} choice @param {string} [name] */
export function select({ id, among, label, chosen, choose }, name) {
  const entries = among.map((value) =>
    el("option", { value: `${value}`, selected: value === chosen }, label(value)),
  );
  const node = el("select", { id, "aria-label": name ?? null }, ...entries);
  node.onchange = () => choose(among[node.selectedIndex]);
  return node;
}

/** @param {string} label @param {HTMLElement} control It needs an id. @param {string} [about] */
export const labelled = (label, control, about) =>
  el(
    "div",
    { class: "setting" },
    el("label", { for: control.id }, label),
    control,
    about ? el("small", {}, about) : null,
  );

/** Fills a node anew, and gives focus back to the control with the same id. @param {HTMLElement} node @param {Child[]} content */
export function redraw(node, content) {
  const id = node.contains(document.activeElement) && document.activeElement?.id;
  node.replaceChildren(...content.flatMap((child) => child || []));
  if (id) document.getElementById(id)?.focus();
}
