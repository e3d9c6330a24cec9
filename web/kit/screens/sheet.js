/** The frame of every screen but the box. */

import { byId, el } from "../dom.js";
import { t } from "../text/strings.js";
import { home, note, notes } from "./address.js";
import { useStylesOf } from "./loading.js";
import { switchTo } from "./notice.js";

/** @type {Stage} */
export const sheetStage = {
  wait: (signal) => showSheet({ title: t("sheet.loading"), content: [] }, signal),
  show: showSheet,
};

/** @param {Sheet} sheet @param {AbortSignal} signal @param {string} [feature] Whose styles it has. */
export function showSheet({ title, content, start, whileShown }, signal, feature = "") {
  useStylesOf(feature);
  const heading = el("h1", { tabindex: -1 }, title);
  const back = el("a", { class: "back", href: home.address }, t("nav.back"));
  note({ home: home.address });
  byId("sheet").replaceChildren(el("div", {}, back, heading, ...content));
  whileShown?.(signal);
  switchTo("sheet");
  document.title = `${title} · ${t("title")}`;

  const { focus = "", scrollY } = notes();
  const focused = byId(focus);
  (byId("sheet").contains(focused) ? focused : heading).focus({ preventScroll: true });
  scrollTo(0, scrollY ?? 0);
  if (scrollY === undefined) start?.scrollIntoView();
}
