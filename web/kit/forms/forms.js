/** Buttons, fields and choices, and the line that says what came of a request. */

import { el } from "../dom.js";
import { Refusal } from "../requests/requests.js";
import { t } from "../text/strings.js";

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

/**
 * For a step that can't be taken back. Its request is sent again until it is answered, so the other
 * answers must not stay on offer meanwhile.
 * @param {HTMLElement} choices @param {HTMLElement} line @param {() => Promise<unknown>} work
 */
export async function withoutChoices(choices, line, work) {
  Object.assign(line, { className: "", textContent: t("sheet.loading"), tabIndex: -1 }).focus();
  choices.hidden = true;
  try {
    await work();
  } catch (error) {
    choices.hidden = false;
    throw error;
  }
}

/** @param {string} text @param {(event: Event) => unknown} onclick @param {boolean} [quiet] */
export const button = (text, onclick, quiet) =>
  el("button", { class: quiet ? "button quiet" : "button", type: "button", onclick }, text);

/** A text field with its button. @param {string} label @param {HTMLElement} input @param {...Node} after */
export const field = (label, input, ...after) =>
  el("form", { class: "field" }, el("label", { for: input.id }, label), input, ...after);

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
