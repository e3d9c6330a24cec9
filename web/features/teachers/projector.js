/** The link for a class, as a QR code that fills the screen. */

import { el, onResume } from "../../kit/dom.js";
import { button } from "../../kit/forms/forms.js";
import { withQuery } from "../../kit/screens/address.js";
import { origin } from "../../kit/screens/links.js";
import { reachWarning } from "../../kit/share.js";
import { t } from "../../kit/text/strings.js";
import { leadBack } from "./back-link.js";
import { classAddress, withSoundPlan } from "./plan.js";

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
      el("div", { class: "card projected for-a-room" }, code, failure),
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
