/** "Work it out myself": one box, on which the page does none of the sums. */

import { Refusal, readGame, request, tryTable } from "../api.js";
import { byId, changed, el, sum } from "../dom.js";
import { clear, shut } from "../intents.js";
import { memory, remember } from "../memory.js";
import { rulesFrom } from "../parts/house-rules.js";
import { narrate, settle } from "../playback.js";
import { go } from "../router.js";
import { isComplete, toggled } from "../selection.js";
import * as sound from "../sound.js";
import { sceneOf, update, views } from "../state.js";
import { t } from "../strings.js";
import { announce } from "../views/announcer.js";
import { control } from "../views/controls.js";

const OTHER_WAYS = 5;

const board = el("div", { id: "lesson", class: "slate", hidden: true });
const title = el("a", { href: "/teachers", class: "lesson-title", hidden: true });
byId("slate").after(board);
byId("level").before(title);

/** @type {{settings: object, remark: string, sentences: string[]}} */
const lesson = { settings: {}, remark: "", sentences: [] };

/** The box that this address asks for: the one in play, or a fresh one. @returns {Promise<Game>} */
export async function findBox() {
  const rules = rulesFrom(new URLSearchParams(location.search), await request("GET", "/variants"));
  const settings = { format: "rounds", rounds: 1, rules, seats: [{ name: t("seat.you") }] };
  Object.assign(lesson, { settings, remark: "", sentences: [] });
  const { id, search } = memory.lesson;
  const begun = id && search === location.search ? await readGame(id).catch(() => null) : null;
  if (begun?.seats[0].mine) return begun;
  const trial = await tryTable(settings);
  if (trial.problem) throw new Refusal(422, trial.problem);
  return trial.game;
}

/** @param {number[]} tiles */
const added = (tiles) => tiles.join(" + ");

/** @param {Sitting} sitting @param {string} remark */
function say(sitting, remark) {
  lesson.remark = remark;
  update(sitting);
  announce(remark);
}

/** @param {Sitting} sitting @param {Turn} turn */
function check(sitting, turn) {
  const { picked } = sitting;
  const values = { picked: added(picked), made: sum(picked), total: sum(turn.dice ?? []) };
  if (!isComplete(turn, picked)) {
    if (sitting.game.rules.cover === "single") return say(sitting, t("lesson.one-tile"));
    const fault =
      values.made === values.total ? "barred" : picked.length > 1 ? "wrong" : "wrong.single";
    return say(sitting, t(`lesson.${fault}`, values));
  }
  const others = turn.moves.filter(
    (move) => !isComplete({ moves: [move] }, picked) && sum(move) === values.total,
  );
  const shown =
    others
      .slice(0, OTHER_WAYS)
      .map((move) => move.join("+"))
      .join(", ") + (others.length > OTHER_WAYS ? "…" : "");
  lesson.remark = "";
  const parts = picked.length > 1 || values.made !== values.total ? picked : (turn.dice ?? []);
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
  remember({ lesson: { ...memory.lesson, conceded: true } });
  update(sitting, { picked: [] });
  settle(sitting);
  narrate(sitting);
  byId("main").focus();
}

function again() {
  remember({ lesson: { id: "", search: "", conceded: false } });
  go(location.pathname + location.search, true);
}

/** @type {Mode} */
export const mode = {
  name: "lesson",
  unaided: true,
  settings: () => lesson.settings,
  begun: ({ id }) => remember({ lesson: { id, search: location.search, conceded: false } }),

  /** The server ends a box as soon as nothing fits. Here the player must see that for themselves. */
  scene({ game, shown }, scene) {
    const last = game.events[shown - 1];
    if (!last?.ended) return scene;
    if (!last.dice || memory.lesson.conceded) return { ...scene, phase: "ended", last };
    const turn = { ...last, dice: last.dice, goal: "shut", moves: [], counts: [], hint: null };
    return { ...scene, phase: "shut", last: { ...last, ended: undefined }, turn };
  },

  pickable: (_, { turn }) => new Set(turn?.dice ? turn.open : []),

  pick(sitting, tile) {
    const { turn } = sceneOf(sitting);
    if (!turn?.dice || !turn.open.includes(tile)) return true;
    lesson.remark = "";
    update(sitting, { picked: toggled(sitting.picked, tile) });
    sound.tick();
    return true;
  },

  status({ game }, { phase, last }) {
    if (last?.ended?.reason === "shut") return t("lesson.shut");
    if (last?.ended)
      return t(`lesson.${last.ended.reason}`, {
        total: sum(last.dice ?? []),
        penalty: last.ended.penalty,
      });
    if (phase === "shut")
      return lesson.remark || t(`lesson.pick.${game.rules.cover === "single" ? "single" : "any"}`);
    return null;
  },

  controls(sitting, { phase, turn }, usual) {
    if (phase === "ended") return { main: control("again", !sitting.settling, again) };
    if (phase !== "shut" || !turn) return usual;
    return {
      main: control("shut", sitting.picked.length, () => check(sitting, turn)),
      left: control("clear", sitting.picked.length, () => clear(sitting)),
      right: control("stuck", true, () => giveUp(sitting, turn)),
    };
  },
};

views.push((sitting) => {
  const learning = sitting.mode === mode;
  board.hidden = title.hidden = !learning;
  byId("table").classList.toggle("learning", learning);
  if (!learning) return;
  title.textContent ||= t("lesson.title");
  const [sentence = t("lesson.welcome"), others = t("lesson.welcome.more")] = lesson.sentences;
  if (changed(board, sentence + others))
    board.replaceChildren(el("b", {}, sentence), el("p", {}, others));
});
