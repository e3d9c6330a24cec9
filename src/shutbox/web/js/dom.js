/** Small helpers for making and patching nodes. Text only ever goes in as text. */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Where shared links point. */
export const origin = document.body.dataset.origin;

/** @type {Boot} */
export const boot = JSON.parse(byId("boot").textContent ?? "");

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | ((event: any) => unknown)>} attributes
 * @param {...(Node | string | false | null)} children
 */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value !== false && value !== null) node.setAttribute(name, `${value}`);
  }
  node.append(...children.filter((child) => child !== false && child !== null));
  return node;
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Whether a node needs drawing again. The node itself isn't asked: a translator may rewrite it.
 * @param {Element} node
 * @param {string} key
 */
export function changed(node, key) {
  if (drawn.get(node) === key) return false;
  drawn.set(node, key);
  return true;
}

/** @param {Element} node @param {string} text */
export function setText(node, text) {
  if (changed(node, text)) node.textContent = text;
}

/** @param {number} milliseconds @returns {Promise<void>} */
export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/** @param {number} length */
export const oneTo = (length) => Array.from({ length }, (_, index) => index + 1);

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
