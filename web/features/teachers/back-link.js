import { el } from "../../kit/dom.js";
import { t } from "../../kit/text/strings.js";
import { addressOf } from "./plan.js";

/** Points a sheet's way back at the form, rather than at the box. @param {import("./plan.js").Plan} plan */
export function leadBack(plan) {
  const back = el("a", { class: "back", href: addressOf("/teachers", plan) }, t("teachers.title"));
  document.querySelector("#sheet .back")?.replaceWith(back);
}
