/** Makes every name fit its row. None is cut short, since two may differ only in their ends. */

/** A name shrinks first, and below this share of its size it may take more lines too. */
const WRAPS_BELOW = 0.65;
const [STEP, SMALLEST] = [0.07, 0.25];

/** @param {HTMLElement} name */
const spills = (name) =>
  name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 1;

/** All take each step together, so that the slate is laid out only once for it. @param {HTMLElement} slate */
export function fitNames(slate) {
  let names = /** @type {HTMLElement[]} */ ([...slate.querySelectorAll(".name")]);
  for (let scale = 1; names.length && scale >= SMALLEST; scale -= STEP) {
    for (const name of names) {
      name.style.setProperty("--fit", `${scale}`);
      name.classList.toggle("wraps", scale < WRAPS_BELOW);
    }
    names = names.filter(spills);
  }
}
