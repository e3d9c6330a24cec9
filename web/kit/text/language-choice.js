/** The player's choice of language. A server needs it in a cookie, to send its page in that language. */

import { boot } from "../boot.js";
import { remembered } from "../storage/remembered.js";

const YEAR = 365 * 24 * 3600;

const stored = remembered("language", "");

export const chosenLanguage = () =>
  boot.onePage ? stored.get() : /(?:^|; )language=(\w+)/.exec(document.cookie)?.[1];

/** Gives false if the browser blocks cookies. The server's next page sets the cookie again, which
 * makes it last in Safari. @param {string} code */
export function chooseLanguage(code) {
  if (boot.onePage) stored.set(code);
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  else document.cookie = `language=${code}; path=/; max-age=${YEAR}; samesite=lax`;
  return chosenLanguage() === code;
}
