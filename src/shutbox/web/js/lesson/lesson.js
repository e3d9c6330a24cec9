/** "Work it out myself": one box, on which the page does none of the sums. */

import { tryTable } from "../box/advice.js";
import { control } from "../box/buttons.js";
import { server } from "../box/host.js";
import { loadSettings } from "../box/house-rules.js";
import { shut } from "../box/intents.js";
import { narrate, settle } from "../box/playback.js";
import { totalsOf } from "../box/prompts.js";
import { rulesFrom } from "../box/rules-address.js";
import { isComplete } from "../box/selection.js";
import { update } from "../box/sitting.js";
import { madeBy, numberOn, numbersOn } from "../box/tiles.js";
import { usualStatus } from "../box/words.js";
import { asked } from "../kit/address.js";
import { announce } from "../kit/announcer.js";
import { byId, changed, el, lend } from "../kit/dom.js";
import { remembered } from "../kit/memory.js";
import { sum } from "../kit/numbers.js";
import { ifGone, Refusal } from "../kit/requests.js";
import { go } from "../kit/router.js";
import { t } from "../kit/strings.js";
import { unaidedScene } from "./unaided.js";

const OTHER_WAYS = 5;

/** The box being worked out, and the rules that its address gave. */
const kept = remembered("lesson", { id: "", search: "", conceded: false });

/** The remark lasts for as long as the tiles that it is about stay picked. */
const lesson = { search: "", remark: "", about: "", sentences: /** @type {string[]} */ ([]) };

/** The box that this address asks for: the one in play, or a fresh one. @returns {Promise<Seating>} */
export default async function findBox() {
  await loadSettings();
  const rules = rulesFrom(asked());
  const settings = { format: "rounds", rounds: 1, rules, seats: [{ name: t("seat.you") }] };
  Object.assign(lesson, { search: location.search, remark: "", sentences: [] });
  const { id, search } = kept.get();
  const begun = id && search === location.search ? await server.read(id).catch(ifGone) : null;
  const { problem, game } = begun?.seats[0].mine ? { game: begun } : await tryTable(settings);
  if (problem) throw new Refusal(422, problem);
  return { game, mode, host: server, settings };
}

/** @param {number[]} tiles */
const added = (tiles) => tiles.join(" + ");

/** @param {Sitting} sitting @param {string} remark */
function say(sitting, remark) {
  Object.assign(lesson, { remark, about: `${sitting.picked}` });
  update(sitting);
  announce(remark);
}

/** @param {Sitting} sitting @param {Turn} turn */
function check(sitting, turn) {
  const { picked, game } = sitting;
  const numbers = picked.map((tile) => numberOn(game.rules, tile));
  const dice = turn.dice ?? [];
  /** @type {Thrown} */
  const thrown = game.events.findLast((event) => event.dice) ?? { dice };
  const made = sum(numbers);
  const fits = Object.values(thrown.totals ?? [sum(dice)]).includes(made);
  const values = { picked: added(numbers), made, total: fits ? made : totalsOf(thrown) };
  if (!isComplete(turn, picked)) {
    if (sitting.game.rules.cover === "single") return say(sitting, t("lesson.one-tile"));
    const fault = fits ? "barred" : picked.length > 1 ? "wrong" : "wrong.single";
    return say(sitting, t(`lesson.${fault}`, values));
  }
  const others = turn.moves.filter(
    (move) =>
      !isComplete({ moves: [move] }, picked) &&
      madeBy(game.rules, move) === (fits ? made : sum(dice)),
  );
  const shown =
    others
      .slice(0, OTHER_WAYS)
      .map((move) => numbersOn(game.rules, move).join("+"))
      .join(", ") + (others.length > OTHER_WAYS ? "…" : "");
  lesson.remark = "";
  const parts = picked.length > 1 || made !== sum(dice) ? numbers : dice;
  lesson.sentences = [
    parts.length > 1 ? `${added(parts)} = ${values.made}` : `${values.made} ✓`,
    others.length ? t("lesson.others", { ...values, ways: shown }) : t("lesson.only"),
  ];
  announce(lesson.sentences.join(". "));
  return shut(sitting);
}

/** @param {Sitting} sitting @param {Turn} turn */
function giveUp(sitting, turn) {
  if (turn.moves.length) return say(sitting, t("lesson.can"));
  lesson.remark = "";
  kept.set({ ...kept.get(), conceded: true });
  update(sitting, { picked: [] });
  settle(sitting);
  narrate(sitting);
  byId("main").focus();
}

function again() {
  kept.set({ id: "", search: "", conceded: false });
  go(location.pathname + location.search, true);
}

/** @type {Mode} */
export const mode = {
  furnish(signal) {
    const board = el("div", { id: "lesson", class: "slate" });
    byId("slate").append(board);
    const title = el("a", { href: "/teachers", class: "lesson-title" }, t("lesson.title"));
    lend(byId("ways"), title, signal);
    return () => {
      const [sentence = t("lesson.welcome"), others = t("lesson.welcome.more")] = lesson.sentences;
      if (changed(board, sentence + others))
        board.replaceChildren(el("b", {}, sentence), el("p", {}, others));
    };
  },

  scene: (sitting, usual) => unaidedScene(sitting, usual, kept.get().conceded),

  status(sitting, scene) {
    const [{ game, picked }, { phase, last }] = [sitting, scene];
    if (last?.ended) {
      const { reason, penalty } = last.ended;
      const cause = reason === "shut" || reason === "bust" ? reason : "no-move";
      const total = cause === "bust" ? sum(last.dice ?? []) : totalsOf(last);
      return t(`lesson.${cause}`, { total, penalty: penalty ?? 0 });
    }
    if (phase !== "shut") return usualStatus(sitting, scene);
    if (lesson.remark && lesson.about === `${picked}`) return lesson.remark;
    return t(`lesson.pick.${game.rules.cover === "single" ? "single" : "any"}`);
  },

  buttons(sitting, { phase, turn }) {
    if (phase === "ended") return { main: control("button.again", !sitting.settling, again) };
    if (!turn?.dice) return { right: { label: t("button.stuck") } };
    return {
      main: control("button.shut", sitting.picked.length, () => check(sitting, turn)),
      right: control("button.stuck", true, () => giveUp(sitting, turn)),
    };
  },

  keep({ game: { id } }) {
    if (id !== kept.get().id) kept.set({ id, search: lesson.search, conceded: false });
    return `/learn${lesson.search}`;
  },
};
