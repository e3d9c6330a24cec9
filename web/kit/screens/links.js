/** A screen's address, as it is written in a link. */

import { boot } from "../boot.js";

/** What comes before a screen's address in a link that is shared. */
export const origin = boot.onePage
  ? `${location.origin}${location.pathname}#`
  : document.body.dataset.origin;

/** Where there is only one page, a screen's address follows a #. @param {string} address */
export const hrefOf = (address) => (boot.onePage && address[0] === "/" ? `#${address}` : address);
