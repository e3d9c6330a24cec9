/** The link for a class, as a QR code that fills the screen. */

import { withQuery } from "../kit/address.js";
import { el, onResume, origin } from "../kit/dom.js";
import { button } from "../kit/forms.js";
import { reachWarning } from "../kit/share.js";
import { t } from "../kit/strings.js";
import { classAddress, withSoundPlan } from "./plan.js";
import { leadBack } from "./way-back.js";

export default () => withSoundPlan(projector);

/** @param {import("./plan.js").Plan} plan @returns {Sheet} */
function projector(plan) {
  const address = classAddress(plan);
  const code = el("img", { alt: t("teachers.code") });
  const failure = el(
    "div",
    { class: "stack", role: "alert", hidden: true },
    el("p", { class: "problem" }, t("teachers.code.failed")),
    button(t("teachers.code.again"), fetchCode),
  );

  function fetchCode() {
    code.src = withQuery("/api/class/qr", { address });
  }
  code.onload = code.onerror = () => {
    code.hidden = !code.naturalWidth;
    failure.hidden = !code.hidden;
  };
  fetchCode();

  return {
    title: t("teachers.scan"),
    content: [
      el("div", { class: "card projected" }, code, failure),
      el(
        "div",
        { class: "stack typed" },
        el("p", {}, t("teachers.type")),
        el("p", {}, el("b", { translate: "no" }, ...breakable(origin + address))),
        reachWarning(),
      ),
    ],
    whileShown(signal) {
      leadBack(plan);
      onResume(() => code.hidden && fetchCode(), signal);
    },
  };
}

/** An address that wraps between its parts, and not at a hyphen in one. @param {string} url */
const breakable = (url) =>
  url.split(/(?=[?&,]|\/l[a-z]+(?:\?|$))/).map((part) => el("span", {}, part));
