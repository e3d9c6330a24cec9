/** Small helpers for making and patching nodes. Text only ever goes in as text. */

import { hrefOf } from "./screens/links.js";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Element | null} link @param {string} address */
export const setHref = (link, address) => link?.setAttribute("href", hrefOf(address));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (tag === "a" && name === "href" && value) setHref(node, `${value}`);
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

/** Listens for the player, or the connection, coming back. @param {(event: Event) => unknown} listener @param {AbortSignal} [signal] */
export function onResume(listener, signal) {
  for (const moment of ["visibilitychange", "focus", "online"]) {
    const source = moment === "visibilitychange" ? document : window;
    source.addEventListener(moment, (event) => document.hidden || listener(event), { signal });
  }
}
