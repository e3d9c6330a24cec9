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
  /** @param {string} name */
  async function add(name) {
    if (club.members.some((each) => each.name.toLowerCase() === name.toLowerCase()))
      throw new Refusal(409, { code: "name-listed" });
    const member = await create(`/clubs/${club.id}/members`, { name });
    if (!club.members.some(({ id }) => id === member.id)) club.members.push(member);
    await added(member);
    return "";
  }

  /** Names wait their turn, so a list can be typed faster than a slow line takes it. */
  let earlier = Promise.resolve();
  form.onsubmit = (event) => {
    event.preventDefault();
    const name = input.value.trim();
    input.value = "";
    input.focus();
    /** @param {unknown} error */
    function putBack(error) {
      input.value ||= name;
      throw error;
    }
    if (name) earlier = earlier.then(reporting(line, () => add(name).catch(putBack)));
  };
  return form;
}
