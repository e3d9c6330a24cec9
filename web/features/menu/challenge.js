/** Makes a challenge: one link, with its own dice and its own leaderboard. */

import { LEVELS } from "../../box/preferences.js";
import { loadSettings } from "../../game/rules/settings.js";
import { matchVariants } from "../../game/rules/variants.js";
import { card, p } from "../../kit/cards/cards.js";
import { el, setText } from "../../kit/dom.js";
import { choices, labelled, outcomeLine, reporting, select } from "../../kit/forms/forms.js";
import { createIfInReach } from "../../kit/requests/creation.js";
import { connection, Refusal } from "../../kit/requests/requests.js";
import { note, notes } from "../../kit/screens/address.js";
import { go } from "../../kit/screens/router.js";
import { remembered } from "../../kit/storage/remembered.js";
import { described, named, t } from "../../kit/text/strings.js";

const typedName = remembered("challenge-name", "");

/** @returns {Promise<Sheet>} */
export default async function challenge() {
  await loadSettings();
  let { level, variant } = notes().challenge ?? {
    level: /** @type {Level} */ ("medium"),
    variant: "",
  };
  const aboutBox = () => (variant ? described("variant", variant) : t("friends.variant.about"));
  const line = outcomeLine();
  /** @type {HTMLInputElement} */
  const name = el("input", {
    id: "challenge-name",
    value: typedName.get(),
    oninput: () => typedName.set(name.value),
    dir: "auto",
    autocomplete: "off",
    placeholder: t("friends.name.none"),
  });
  const picker = select({
    id: "challenge-variant",
    among: ["", ...matchVariants()],
    label: (each) => (each ? named("variant", each) : t("friends.variant.none")),
    chosen: variant,
    choose(each) {
      variant = each;
      setText(about, aboutBox());
    },
  });
  const [box, about] = [labelled(t("house.variant"), picker), el("small", {}, aboutBox())];
  box.append(about);
  const onsubmit = reporting(line, async () => {
    // So that after a reload it is the same challenge that is asked for again.
    note({ challenge: { level, variant } });
    const asked = { level, name: name.value.trim() || null, variant: variant || null };
    const { id } = (await createIfInReach("/challenges", asked)) ?? {};
    if (!id) throw new Refusal(503, { code: "challenge-offline" }, connection.cause);
    typedName.set("");
    await go(`/challenges/${id}`);
  });
  const form = el(
    "form",
    { class: "stack", onsubmit },
    choices(t("friends.level"), {
      id: "against",
      among: LEVELS,
      label: (each) => t(`level.${each}`),
      chosen: level,
      choose: (each) => (level = each),
    }),
    labelled(t("friends.name"), name),
    box,
    el("button", { class: "button" }, t("friends.create")),
    line,
  );
  return {
    title: t("friends.challenge"),
    content: [card(null, p(t("friends.challenge.about")), form)],
  };
}
