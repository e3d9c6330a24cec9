/** Says why a screen can't be shown, and tries again where that may help. */

import { boot } from "../boot.js";
import { byId, el } from "../dom.js";
import { whyWaiting } from "../requests/causes.js";
import { allAnswered, Refusal, request, tryOnce } from "../requests/requests.js";
import { t } from "../text/strings.js";
import { reloadInPlace } from "./address.js";
import { MissingFile } from "./loading.js";
import { showSheet } from "./sheet.js";

/** @param {unknown} error @param {AbortSignal} signal */
export async function showFailure(error, signal) {
  if (error instanceof Refusal) {
    const title = t(error.status === 429 ? "sheet.failed" : "sheet.lost");
    const ways = [...byId("ways").querySelectorAll("a")].map(({ text, href }) =>
      el("a", { class: "button quiet", href }, text),
    );
    return showSheet({ title, content: [el("p", {}, error.message), ...ways] }, signal);
  }
  /** A browser never asks twice for a module that failed, so only a reload will do. */
  async function tryAgain() {
    if (boot.hasApi) await request("GET", "/health").then(allAnswered);
    if (!signal.aborted) reloadInPlace(true);
  }
  /** @param {string} why */
  function say(why) {
    const retry = el("button", { class: "button", onclick: tryAgain }, t("button.retry"));
    showSheet({ title: t("sheet.failed"), content: [el("p", {}, why), retry] }, signal);
  }

  if (!(error instanceof MissingFile)) {
    console.error(error);
    return say(t("failure.script"));
  }
  if (!boot.hasApi) return (await isSuperseded()) ? reloadInPlace() : say(t("failure.file"));
  // The server's health tells the cause. After an upgrade, just asking reloads the page.
  const { trouble } = await tryOnce("GET", "/health");
  if (signal.aborted) return;
  say(trouble ? whyWaiting(trouble) : t("failure.file"));
  if (trouble) await tryAgain();
}

/** Whether a site of plain files has another build by now. */
const isSuperseded = () =>
  fetch(location.pathname, { cache: "reload" }).then(
    async (page) => page.ok && !(await page.text()).includes(boot.build),
    () => false,
  );

/** Whether an uncaught error is a fault in our own scripts, and not an extension's or a dropped read.
 * @param {unknown} error */
export const isOurFault = (error) =>
  error instanceof Error && !(error instanceof DOMException) && /\/static\//.test(`${error.stack}`);
