import { LEVELS } from "../../box/preferences.js";
import { can } from "../../hosts/abilities.js";
import { card, fold, list, numbered, p, signpost, stack, terms } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { isOffered } from "../../kit/screens/routes.js";
import { named, t } from "../../kit/text/strings.js";
import { sketch } from "../../widgets/sketch.js";
import { explanation } from "./examples.js";

const QUESTIONS = /** @type {const} */ ([
  ...(can.keepGames ? /** @type {const} */ (["free", "offline"]) : /** @type {const} */ (["kept"])),
  "luck",
  "computer",
  "dot",
  "quick",
  "fair",
  "tips",
]);
const KEYS = /** @type {const} */ (["enter", "digits", "arrows", "escape"]);

/** @returns {Sheet} */
export default function howToPlay() {
  const answers = QUESTIONS.map((topic) =>
    fold(t(`help.ask.${topic}`), ...numbered(`help.answer.${topic}`).map(p)),
  );
  const ours = [...numbered("help.ours"), ...(isOffered("/daily") ? [t("help.ours.daily")] : [])];
  const others = [
    [named("variant", "two-rows"), "two-rows"],
    [t("rules.operations"), "operations"],
    [named("format", "race"), "race"],
    [named("format", "first-to"), "first-to"],
  ].map(([title, topic]) => fold(title, stack(...explanation(topic))));
  return {
    title: t("nav.help"),
    content: [
      card(
        t("help.box"),
        list("ol", numbered("help.box")),
        sketch({ tiles: 9, open: [1, 2, 3, 4, 6, 7, 9], picked: [1, 6], dice: [3, 4] }),
        p(t("help.example")),
      ),
      further(),
      card(t("help.match"), ...numbered("help.match").map(p)),
      card(
        t("help.levels"),
        terms(LEVELS.map((level) => [t(`level.${level}`), t(`help.level.${level}`)])),
      ),
      isOffered("/daily") && card(t("help.daily"), ...numbered("help.daily").map(p)),
      card(t("help.others"), el("div", { class: "topics" }, ...others)),
      card(t("help.questions"), el("div", {}, ...answers)),
      card(t("help.keys"), terms(KEYS.map((key) => [t(`help.key.${key}`), t(`help.does.${key}`)]))),
      card(t("help.ours"), p(t("help.ours.about")), list("ul", ours)),
      card(t("help.history"), ...numbered("help.history").map(p)),
    ],
  };
}

function further() {
  const ways = [
    signpost(t("help.tables"), t("help.tables.about"), "/rules"),
    signpost(t("adviser.link"), t("help.adviser.about"), "/adviser"),
    isOffered("/lab") && signpost(t("lab.link"), t("help.lab.about"), "/lab"),
    signpost(t("help.teachers"), t("help.teachers.about"), "/teachers"),
  ];
  return card(t("help.further"), el("div", {}, ...ways));
}
