import { LEVELS } from "../../box/preferences.js";
import { loadSettings, offered } from "../../game/rules/settings.js";
import { can } from "../../hosts/abilities.js";
import { buttons, card, link, p, signpost } from "../../kit/cards/cards.js";
import { el, setText } from "../../kit/dom.js";
import { choices, labelled, outcomeLine, reporting, select } from "../../kit/forms/forms.js";
import { createIfInReach } from "../../kit/requests/creation.js";
import { connection, Refusal } from "../../kit/requests/requests.js";
import { note, notes } from "../../kit/screens/address.js";
import { go } from "../../kit/screens/router.js";
import { remembered } from "../../kit/storage/remembered.js";
import { described, named, t } from "../../kit/text/strings.js";

const MOST_TILES = 12;
const ONLINE = "/table?seats=person,open";
const RACE = "/table?format=race&variant=ten&seats=person,person,person,person";
const typedName = remembered("challenge-name", "");

/** @returns {Promise<Sheet>} */
export default async function friends() {
  await loadSettings();
  return { title: t("friends.title"), content: [table(), can.playOnline && challenge()] };
}

function table() {
  return card(
    t("friends.table"),
    p(t("friends.table.about")),
    link(t("friends.table.go"), "/table"),
    buttons(
      can.playOnline && link(t("friends.online"), ONLINE, true),
      link(t("friends.real"), "/table?real_dice=1", true),
    ),
    el(
      "div",
      {},
      signpost(named("format", "race"), t("friends.race"), RACE),
      signpost(named("variant", "two-rows"), t("friends.two-rows"), "/table?variant=two-rows"),
      can.playOnline && signpost(t("television"), t("friends.television"), ONLINE),
    ),
  );
}

/** A match is scored from one row of at most twelve tiles, added up. @param {Rules} rules */
const suitsAMatch = ({ scoring, rows = 1, tiles }) =>
  scoring === "sum" && rows === 1 && tiles <= MOST_TILES;

function challenge() {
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
    among: [
      "",
      ...Object.keys(offered.variants).filter((each) => suitsAMatch(offered.variants[each])),
    ],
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
  return card(t("friends.challenge"), p(t("friends.challenge.about")), form);
}
