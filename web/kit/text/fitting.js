/** Makes words fit a place of fixed size, whatever their language and the device's font. */

import { changed } from "../dom.js";

/** In pixels: the room kept at the sides, and how far tall letters may stand out of their line. */
const [MARGIN, OVERHANG] = [6, 3];
const SMALLEST = 0.6;

/** @type {ResizeObserver | undefined} */
let resizes;

/** The node's font size must be a multiple of `--fit`. @param {HTMLElement} node @param {string} text */
export function setFittedText(node, text) {
  if (!changed(node, text)) return;
  node.textContent = text;
  fit(node);
  resizes ??= new ResizeObserver((entries) => {
    for (const { target } of entries) fit(/** @type {HTMLElement} */ (target));
  });
  resizes.observe(node);
}

/** @param {HTMLElement} node */
function fit(node) {
  const words = new Range();
  words.selectNodeContents(node);
  for (let scale = 1; scale >= SMALLEST; scale -= 0.05) {
    node.style.setProperty("--fit", `${scale}`);
    const { width, height } = words.getBoundingClientRect();
    const fits = width + MARGIN <= node.clientWidth && height <= node.clientHeight + OVERHANG;
    if (fits || !width) return;
  }
}
