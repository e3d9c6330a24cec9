/** The strip that says something is wrong. */

import { byId, setText } from "./dom.js";
import { t } from "./strings.js";

const SHOWN_FOR = 6000;

let offline = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {string} text */
export function showNotice(text) {
  clearTimeout(timer);
  setText(byId("notice"), text);
  if (!offline) timer = setTimeout(() => setText(byId("notice"), ""), SHOWN_FOR);
}

/** @param {boolean} connected */
export function showConnection(connected) {
  if (offline !== connected) return;
  offline = !connected;
  showNotice(offline ? t("notice.offline") : "");
}
