import { playsOnline } from "../../../hosts/bookmarks.js";
import { allHeld } from "../../../hosts/device/games.js";
import { card, inColumns, link, list, numbered, p, stack } from "../../../kit/cards/cards.js";
import { el } from "../../../kit/dom.js";
import { downloadLink } from "../../../kit/download.js";
import { button, outcomeLine, reporting } from "../../../kit/forms/forms.js";
import { request } from "../../../kit/requests/requests.js";
import { origin } from "../../../kit/screens/links.js";
import { linkField } from "../../../kit/share.js";
import { language, t } from "../../../kit/text/strings.js";
import { nameField } from "../../../widgets/fields/name-field.js";
import { confirmation, deletion } from "./deletion.js";

/** @returns {Promise<Sheet>} */
export default async function myData() {
  /** @type {MyGames} */
  const { me, signed_out } = await request("GET", "/me/games");
  const title = t("data.title");
  const privacy = card(t("data.privacy"), list("ul", numbered("data.privacy")));
  if (me) {
    const earlier = signed_out && card(null, p(t("data.signed-out.earlier")));
    const [name, erasure] = [card(null, nameField(me.name)), deletion(t("data.delete.about"))];
    return {
      title,
      content: [
        confirmation(true),
        earlier,
        inColumns([name, recovery(me), exporting()], [privacy, erasure]),
      ],
    };
  }
  const held = allHeld().length > 0;
  const standing = t(signed_out ? "data.signed-out" : held ? "data.held" : "data.none");
  const erasure = (held || signed_out) && deletion(t("data.delete.here"), true);
  return {
    title,
    content: [confirmation(), card(null, p(standing), pasteLink()), privacy, erasure],
  };
}

const pasteLink = () => link(t("data.link.have"), "/recover", true);

/** @param {Profile} me */
function recovery({ has_recovery_link, devices }) {
  const line = outcomeLine();
  const renew = async () => {
    // After the #, the secret is never sent in a request's address, so it reaches no log.
    const url = `${origin}/recover#${(await request("POST", "/me/recovery")).secret}`;
    playsOnline.set(true); // on another device, perhaps
    const field = linkField(t("data.link.label"), url, line);
    shown.replaceWith(field);
    shown = field;
    field.querySelector("input")?.focus();
  };
  /** @type {HTMLElement} */
  let shown = button(
    t(has_recovery_link ? "data.link.replace" : "data.link.make"),
    reporting(line, renew),
  );
  const signOut = reporting(line, async () => {
    // The link first, or whoever has it could come straight back in.
    await renew();
    await request("DELETE", "/me/devices");
    others.remove();
    return t("data.devices.done");
  });
  const others = stack(
    button(t("data.devices", { count: devices - 1 }), signOut, true),
    el("p", { class: "aside" }, t("data.devices.about")),
  );
  return card(
    t("data.link"),
    p(t("data.link.about")),
    shown,
    el("p", { class: "aside" }, t("data.link.replace.about")),
    devices > 1 && others,
    line,
    pasteLink(),
  );
}

const exporting = () =>
  card(
    t("data.export"),
    p(t("data.export.about")),
    stack(
      downloadLink(t("data.export.csv"), `/api/me/export.csv?language=${language}`, "shutbox.csv"),
      downloadLink(t("data.export.json"), "/api/me/export", "shutbox.json"),
    ),
  );
