/** Buttons and fields that ask the server for something, and say what came of it. */

import { Refusal, request } from "../api.js";
import { el } from "../dom.js";
import { t } from "../strings.js";

/** A line for the outcome, which a screen reader reads out. */
export const outcomeLine = () => el("p", { role: "status" });

/**
 * Runs one request at a time, and shows its sentence or its refusal.
 * @param {HTMLElement} line
 * @param {() => Promise<unknown>} work
 */
export function reporting(line, work) {
  let busy = false;
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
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

/** @param {string} name @param {(name: string) => void} [renamed] */
export function nameField(name, renamed) {
  const input = el("input", { id: "name", value: name, dir: "auto", autocomplete: "nickname" });
  const line = outcomeLine();
  const onsubmit = reporting(line, async () => {
    input.value = (await request("PATCH", "/me", { name: input.value })).name;
    renamed?.(input.value);
    return t("name.saved");
  });
  const save = el("button", { class: "button quiet" }, t("name.save"));
  const label = el("label", { for: "name" }, t("name.label"));
  return el("form", { class: "field", onsubmit }, label, input, save, line);
}

/**
 * @param {string} legend
 * @param {[string, string][]} options Each a value and its label.
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function choices(legend, options, chosen, choose) {
  const labels = options.map(([value, text]) => {
    const state = { name: legend, checked: value === chosen, onchange: () => choose(value) };
    return el("label", {}, el("input", { type: "radio", ...state }), text);
  });
  return el("fieldset", { class: "choices" }, el("legend", {}, legend), ...labels);
}

/**
 * @param {[string, string][]} options Each a value and its label.
 * @param {string} chosen
 * @param {(value: string) => void} choose
 * @param {Record<string, string>} [attributes]
 */
export function select(options, chosen, choose, attributes) {
  const entries = options.map(([value, text]) =>
    el("option", { value, selected: value === chosen }, text),
  );
  return el(
    "select",
    { ...attributes, onchange: (event) => choose(event.target.value) },
    ...entries,
  );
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

/** Fills a node anew, and gives focus back to the control with the same id. @param {HTMLElement} node @param {(Node | string | false | null)[]} content */
export function redraw(node, content) {
  const id = node.contains(document.activeElement) && document.activeElement?.id;
  node.replaceChildren(...content.filter((child) => child !== false && child !== null));
  if (id) document.getElementById(id)?.focus();
}
