import { el } from "../../kit/dom.js";
import { field, outcomeLine, reporting } from "../../kit/forms/forms.js";
import { create } from "../../kit/requests/creation.js";
import { Refusal } from "../../kit/requests/requests.js";
import { t } from "../../kit/text/strings.js";
import { textInput } from "./parts.js";

/** Puts a name on the roster, for someone who may have no phone.
 * @param {import("./parts.js").Club} club @param {(member: Api.MemberView) => unknown} added */
export function addingAName(club, added) {
  const [input, line] = [textInput("new-name"), outcomeLine()];
  const form = field(
    t("members.add"),
    input,
    el("button", { class: "button quiet" }, t("members.add.go")),
    line,
  );
  form.onsubmit = reporting(line, async () => {
    const name = input.value.trim();
    if (club.members.some((each) => each.name.toLowerCase() === name.toLowerCase()))
      throw new Refusal(409, { code: "name-listed" });
    const member = await create(`/clubs/${club.id}/members`, { name });
    // The next name may have been begun meanwhile.
    if (input.value.trim() === name) input.value = "";
    input.focus();
    await added(member);
    return "";
  });
  return form;
}
