/** The strip that says something is wrong. */

import { byId, setText } from "./dom.js";
import { t } from "./strings.js";

const SHOWN_FOR = 6000;

/** What keeps requests from their answers. It stays on show until it is over. */
let trouble = "";
/** A remark that passes by itself. */
let remark = "";
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

const draw = () => setText(byId("notice"), trouble || remark);

/** @param {string} text */
export function showNotice(text) {
  remark = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(() => showNotice(""), SHOWN_FOR);
  draw();
}

/** Each is told whenever a request has to wait for the server. @type {Set<() => unknown>} */
export const troubleWatchers = new Set();

/** @param {Trouble | null} cause */
export function showTrouble(cause) {
  trouble = cause ? t(`trouble.${cause}`) : "";
  draw();
  if (cause && cause !== "busy") for (const tell of troubleWatchers) tell();
}
