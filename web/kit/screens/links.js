/** A screen's address, as it is written in a link. */

import { boot } from "../boot.js";

/** What comes before a screen's address in a link that is shared. */
export const origin = boot.onePage
  ? `${location.origin}${location.pathname}#`
  : document.body.dataset.origin;

export const LANGUAGE = new RegExp(`^/(${boot.languages.join("|")})(?=/|$)`, "i");

/** As "/de", if the address began with a language. It stays in every later one. */
export const languagePrefix = (!boot.onePage && LANGUAGE.exec(location.pathname)?.[0]) || "";

/** Where there is only one page, a screen's address follows a #. @param {string} address */
export const hrefOf = (address) =>
  /^\/(?!api\/)/.test(address) ? (boot.onePage ? "#" : languagePrefix) + address : address;
