/** The frame of every screen but the first. */

import { byId, el } from "./dom.js";
import { allAnswered, Refusal, request } from "./requests.js";
import { t } from "./strings.js";

/** How long a wait can go unremarked, in milliseconds. */
export const SLOW = 300;

/** Where sheets lead back to. */
export const home = { address: "/" };

/** @type {Stage} */
export const sheets = {
  wait(signal) {
    const loading = { title: t("sheet.loading"), content: [] };
    const slow = setTimeout(() => signal.aborted || show(loading, signal), SLOW);
    return () => clearTimeout(slow);
  },
  show,
};

/** @param {Sheet} sheet @param {AbortSignal} signal */
function show({ title, content, start, whileShown }, signal) {
  const heading = el("h1", { tabindex: -1 }, title);
  const back = el("a", { class: "back", href: home.address }, t("nav.back"));
  byId("sheet").replaceChildren(el("div", {}, back, heading, ...content));
  whileShown?.(signal);
  document.body.dataset.screen = "sheet";
  document.title = `${title} · ${t("title")}`;
  scrollTo(0, 0);
  heading.focus({ preventScroll: true });
  start?.scrollIntoView();
  if (history.state) scrollTo(0, history.state.scrollY);
}

/** @param {unknown} error @param {AbortSignal} signal */
export function showFailure(error, signal) {
  if (error instanceof Refusal) {
    return show({ title: t("sheet.lost"), content: [el("p", {}, error.message)] }, signal);
  }
  // A browser never asks twice for a module that failed, so only a reload will do.
  const onclick = () =>
    request("GET", "/health")
      .then(allAnswered)
      .then(() => location.reload());
  const retry = el("button", { class: "button", onclick }, t("button.retry"));
  show({ title: t("sheet.failed"), content: [el("p", {}, t("sheet.failed.why")), retry] }, signal);
  addEventListener("online", onclick, { signal });
  console.warn(error);
}
