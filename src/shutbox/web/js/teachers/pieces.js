/** What the teacher's screens share. */

import { boot, el, origin } from "../kit/dom.js";
import { t } from "../kit/strings.js";
import { addressOf } from "./plan.js";

const THIS_COMPUTER = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Says so if no other device could open a link to this server. */
export const reachWarning = () =>
  !boot.site &&
  THIS_COMPUTER.test(new URL(origin ?? location.href).hostname) &&
  el(
    "p",
    { class: "caution" },
    t("teachers.loopback"),
    " ",
    el("code", { translate: "no" }, "shutbox serve --lan"),
  );

/** Points a sheet's way back at the form, rather than at the box. @param {import("./plan.js").Plan} plan */
export function leadBack(plan) {
  const back = el("a", { class: "back", href: addressOf("/teachers", plan) }, t("teachers.title"));
  document.querySelector("#sheet .back")?.replaceWith(back);
}
