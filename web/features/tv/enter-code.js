/** Where a player puts their table, club or class on a television, by the code that it shows. */

import { card, link, p } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { field, outcomeLine, reporting } from "../../kit/forms/forms.js";
import { request } from "../../kit/requests/requests.js";
import { asked } from "../../kit/screens/address.js";
import { showNotice } from "../../kit/screens/notice.js";
import { go } from "../../kit/screens/router.js";
import { toBeTyped } from "../../kit/screens/typed-address.js";
import { reachWarning } from "../../kit/share.js";
import { t } from "../../kit/text/strings.js";

/** A projector has no screen of its own to go back to. @param {string} path */
const backTo = (path) =>
  path.startsWith("/projectors") ? `/class/${asked().get("class")}/teacher` : path;

/** @param {string} path The address of what is to be shown. @returns {Sheet} */
export default function enterCode(path) {
  const input = el("input", {
    id: "tv-code",
    required: true,
    maxlength: 20,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const line = outcomeLine();
  const form = field(t("tv.enter"), input, el("button", { class: "button" }, t("tv.enter.go")));
  form.onsubmit = reporting(line, async () => {
    await request("POST", `${path}/television`, { code: input.value });
    if (form.isConnected) await go(backTo(path), true);
    showNotice(t("tv.entered"));
  });
  const address = el("p", { class: "lead centred", translate: "no" }, toBeTyped("/tv"));
  return {
    title: t("television"),
    content: [
      card(null, p(t("television.about")), address, reachWarning(), form, line),
      link(t("television.go"), `${path}/tv`, true),
    ],
  };
}
