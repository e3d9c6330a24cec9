/** A tablet joins a class, and is shown its animal. */

import { rulesQuery } from "../../game/rules/address.js";
import { loadSettings } from "../../game/rules/settings.js";
import { device } from "../../hosts/host.js";
import { card, link, p, svg } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { Refusal } from "../../kit/requests/requests.js";
import { asked, withQuery } from "../../kit/screens/address.js";
import { t } from "../../kit/text/strings.js";
import { animalName, animalPicture } from "../../widgets/pictures/animals.js";
import { join } from "./joining.js";

/** @param {string} code @returns {Promise<Sheet>} */
export default async function welcome(code) {
  // The device plays the lesson, so it is fetched while there is a line.
  await Promise.all([loadSettings(), device()]);
  try {
    return greeting(code, await join(code, asked().get("key")?.match(/\w+/)?.[0]));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return {
      title: t("class.not-joined"),
      content: [card(null, p(error.message), link(t("class.another"), "/class"))],
    };
  }
}

/** @param {string} code @param {Api.Welcome} welcome @returns {Sheet} */
function greeting(code, { animal, rules, pairs }) {
  const lesson = withQuery("/learn", {
    ...rulesQuery(rules),
    ...(pairs && { pairs: "1" }),
    class: code,
  });
  const arrow = svg(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: "M7 4l13 8-13 8z" }),
  );
  const node = card(
    null,
    animalPicture(animal),
    p(t("class.seen")),
    el("a", { class: "button", href: lesson }, arrow, t("class.play")),
  );
  node.classList.add("welcome");
  return { title: animalName(animal), content: [node] };
}
