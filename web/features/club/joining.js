/** For someone who has the link and is not a member: one tap, and then a name. */

import { buttons, card, p, stack } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { button, field, outcomeLine, reporting } from "../../kit/forms/forms.js";
import { identify } from "../../kit/requests/creation.js";
import { request } from "../../kit/requests/requests.js";
import { arrive } from "../../kit/screens/router.js";
import { t } from "../../kit/text/strings.js";
import { nameOf, textInput } from "./parts.js";
import { ignoreSecondTaps } from "./second-taps.js";

/** @param {import("./parts.js").Club} club @param {boolean} explained Whether to say what joining does. */
export function joining(club, explained) {
  if (!club.open) return p(t("error.club-closed"));
  const line = outcomeLine();
  const free = club.members.filter((member) => !member.claimed);
  /** @type {object} */
  let asked;
  const send = reporting(line, async () => {
    await identify();
    await request("POST", `/clubs/${club.id}/join`, asked);
    if (line.isConnected) await arrive();
  });
  /** @param {object} body */
  function join(body) {
    asked = body;
    send();
  }

  const name = textInput("own-name", {
    placeholder: club.visitor?.name ?? "",
    autocomplete: "nickname",
  });
  const form = field(t("club.own"), name, el("button", { class: "button" }, t("club.join.go")));
  form.onsubmit = (event) => {
    event.preventDefault();
    join(name.value.trim() || !club.visitor ? { name: name.value } : {});
  };
  const claims = free.map(({ id, name }) =>
    button(nameOf(club, { member: id, name }), () => join({ claim: id }), true),
  );
  const roster = free.length > 0 && stack(p(t("club.claim")), buttons(...claims));
  const begin = button(t("club.join"), () => {
    begin.replaceWith(stack(form, line, el("p", { class: "aside" }, t("club.join.seen")), roster));
    name.focus();
  });
  const node = card(null, explained && p(t("club.join.about")), begin);
  ignoreSecondTaps(node);
  return node;
}
