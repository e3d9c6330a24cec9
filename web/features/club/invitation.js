import { card, p } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { button, outcomeLine } from "../../kit/forms/forms.js";
import { origin } from "../../kit/screens/links.js";
import { linkField, reachWarning, share } from "../../kit/share.js";
import { isolated, t } from "../../kit/text/strings.js";

/** The ways to pass the club's link on. @param {import("./parts.js").Club} club */
export function invitation({ id, name }, withCode = false) {
  const [url, line] = [`${origin}/clubs/${id}`, outcomeLine()];
  const text = `${t("club.invite.text", { name: isolated(name) })} ${url}`;
  return card(
    t("club.invite"),
    p(t("club.invite.about")),
    reachWarning(),
    withCode && el("img", { class: "qr", src: `/api/clubs/${id}/qr`, alt: t("club.invite.qr") }),
    linkField(t("club.link"), url, line),
    button(t("club.invite.go"), () => share(text, line)),
    line,
  );
}
