/** "Work it out myself": one box, on which the page does none of the sums until it is needed. */

import { inView } from "../../box/sitting.js";
import { usualStatus } from "../../box/status.js";
import { control } from "../../box/views/buttons.js";
import { rulesQuery, unpunctuated } from "../../game/rules/address.js";
import { aimIn } from "../../game/rules/aims.js";
import { loadSettings } from "../../game/rules/settings.js";
import { isSeated } from "../../game/seats/seated.js";
import { joined } from "../../game/sentences.js";
import { countPrompt } from "../../game/throws.js";
import { can } from "../../hosts/abilities.js";
import { host } from "../../hosts/host.js";
import { membership, reportFinished, stayInClass } from "../../hosts/live-class.js";
import { byId, el } from "../../kit/dom.js";
import { lend } from "../../kit/lend.js";
import { ifGone } from "../../kit/requests/requests.js";
import { asked, here, withQuery } from "../../kit/screens/address.js";
import { showNotice } from "../../kit/screens/notice.js";
import { go } from "../../kit/screens/router.js";
import { t } from "../../kit/text/strings.js";
import { animalName, animalPicture } from "../../widgets/pictures/animals.js";
import { askForHelp, factsShown, giveUp, offer, questionAt } from "./answers.js";
import { HELP } from "./coach.js";
import {
  boxesAt,
  desk,
  isOver,
  keepDesk,
  leaveWaiting,
  noteWork,
  noticeArrival,
  openDesk,
  playAgain,
  setAside,
  unfinishedDesk,
  waitingDesk,
  workOn,
} from "./desk.js";
import { coaching, ending, rule, said } from "./lines.js";
import { installAs, readLink } from "./link.js";
import { animalFor, classHost, classIn, closeEarlierThrows } from "./live.js";
import { mark, PAIR } from "./marks.js";
import { drawSlate, pointTo } from "./slate.js";
import { unaidedScene } from "./unaided.js";
import { reader } from "./voice.js";

/** Why a tablet is out of a class that goes on, by the server's refusal. @type {Record<string, Key>} */
const PARTINGS = { "not-joined": "lesson.class.cookies", "tablet-removed": "lesson.class.removed" };

/** The settings of the latest box, so that an earlier box whose start is answered late stays off the desk. */
let awaited = {};

/** The box that this address asks for: the one in play, or a fresh one. @returns {Promise<Seating | string>} */
export default async function findBox() {
  const { search } = here();
  noticeArrival();
  if (search !== unpunctuated(search)) return `/learn${unpunctuated(search)}`;
  if (aimIn(asked()) === "chance") return `/lab${search}`;
  const code = classIn(search);
  const { code: own, animal, over } = membership.get();
  if (code && !(code === own && (animal || over))) return `/class/${code}`;
  const { faults, game, settings, pupils } = await readLink(asked());
  if (faults.length) return `/learn/link${search}`;
  openDesk(search, pupils);
  awaited = settings;
  const id = desk.ids[desk.turn];
  const begun = id ? await host.read(id).catch(ifGone) : null;
  const seating = { mode, host: code ? classHost : host, settings };
  if (begun && isSeated(begun)) return { ...seating, game: begun };
  desk.ids[desk.turn] = "";
  desk.moved = false;
  return { ...seating, game };
}

/** Whether a box came by a class link, and not by its own address. @param {Game} game */
const atDesk = ({ id }) => desk.ids[desk.turn] === id;

/** @param {Game} game */
const inPair = (game) => atDesk(game) && desk.ids.length > 1;

const reopen = () => go(`/learn${desk.search}`, true);

/** @param {Game} game */
async function freshBox(game) {
  setAside();
  if (atDesk(game)) return reopen();
  await loadSettings();
  go(withQuery("/learn", rulesQuery(game.rules)));
}

/** @param {Game} game */
function again(game) {
  if (!atDesk(game)) return freshBox(game);
  playAgain();
  reopen();
}

/** Whether the tablet is to go to the other of a pair. @param {Game} game @param {Scene} scene */
const mustPass = (game, { phase, turn }) =>
  inPair(game) &&
  !isOver(desk.ids[1 - desk.turn]) &&
  (phase === "ended" || (desk.moved && Boolean(turn?.counts.length)));

/** @param {Partial<Desk>} changes */
function turnTo(changes) {
  keepDesk(changes);
  reopen();
}

/** @param {Game} game @param {AbortSignal} signal */
function heading(game, signal) {
  const [badge, animal] = [inPair(game) && PAIR[desk.turn], animalFor(game)];
  const words = badge
    ? [mark(badge), t(`lesson.box.${badge}`)]
    : [animal ? animalName(animal) : t("lesson.title")];
  const title = el(
    "span",
    { class: `lesson-title ${badge || ""}` },
    animal ? animalPicture(animal) : null,
    ...words,
  );
  lend(byId("ways"), title, signal);
  if (!animal) return;
  stayInClass(signal, (why) => {
    title.querySelector(".animal")?.remove();
    if (!badge) title.textContent = t("lesson.title");
    showNotice(t(PARTINGS[why] ?? "lesson.class.ended"));
  });
}

/** @type {Mode} */
export const mode = {
  feature: "lesson",

  furnish(signal, game) {
    const [board, voice] = [el("div", { id: "lesson", class: "slate" }), reader(signal)];
    const next = el(
      "button",
      { id: "next-child", type: "button" },
      t(inPair(game) ? "lesson.next.pair" : "lesson.next"),
    );
    const extras = /** @type {HTMLElement} */ (byId("sound").parentElement);
    byId("slate").append(board);
    heading(game, signal);
    for (const button of [voice.button, next]) {
      lend(extras, button, signal);
      extras.prepend(button);
    }
    if (atDesk(game) && can.installLessons && !classIn(desk.search)) installAs(desk.search, signal);
    signal.addEventListener("abort", () => pointTo([]));
    return (sitting, scene) => {
      next.hidden = !boxesAt(desk).length || !atDesk(sitting.game);
      next.onclick = () => freshBox(sitting.game);
      if (animalFor(sitting.game)) {
        closeEarlierThrows(sitting.game, questionAt(sitting, scene));
        reportFinished(scene.phase === "ended" && !mustPass(sitting.game, scene));
      }
      const chalked = drawSlate(board, sitting, scene);
      if (inView(sitting) && (scene.turn || scene.phase === "ended"))
        voice.read(joined(chalked, mode.status(sitting, scene)));
    };
  },

  scene: (sitting, usual) => unaidedScene(sitting, usual, workOn(sitting.game).over),

  status(sitting, scene) {
    const [{ game }, { last, turn }, question] = [sitting, scene, questionAt(sitting, scene)];
    if (question) return said(coaching(question.task, question.attempt));
    if (last?.ended)
      return said(ending(last, factsShown(sitting), game.rules, workOn(game).attempts[last.index]));
    if (mustPass(game, scene)) return t(`lesson.pass.${PAIR[1 - desk.turn]}`);
    if (!turn) return usualStatus(sitting, scene);
    const whose = inPair(game) && t(`lesson.turn.${PAIR[desk.turn]}`);
    if (last) return joined(whose, usualStatus(sitting, scene));
    return joined(
      whose,
      countPrompt(game.rules, turn) || t(animalFor(game) ? "lesson.class.begin" : "lesson.begin"),
    );
  },

  unsaid: ({ game }, { turn, last }) => turn !== null && !last && said(rule(game.rules)),

  buttons(sitting, scene) {
    const [{ game, picked, settling }, question] = [sitting, questionAt(sitting, scene)];
    if (question) {
      const help = control("button.help", question.attempt.help < HELP.answer, () =>
        askForHelp(sitting, question),
      );
      return {
        ...(picked.length ? {} : { left: help }),
        main: control("button.shut", picked.length, () => offer(sitting, question)),
        right: control("button.stuck", true, () => giveUp(sitting, question)),
      };
    }
    const ended = scene.phase === "ended";
    const earlier = atDesk(game) && desk.earlier.at(-1)?.[desk.turn];
    const facts = control("lesson.facts", !settling, () =>
      go(`/games/${game.id || earlier}/facts`),
    );
    const old = !game.id && (unfinishedDesk() || waitingDesk());
    const right = old
      ? control("button.carry-on", true, () => turnTo(old))
      : ended || (earlier && scene.turn)
        ? facts
        : { label: t("button.stuck") };
    if (mustPass(game, scene)) {
      const pass = () => turnTo({ turn: 1 - desk.turn, moved: false });
      const main = control(`lesson.button.${PAIR[1 - desk.turn]}`, !settling, pass);
      return { left: { label: t("button.clear") }, main, right };
    }
    return ended
      ? { main: control("button.again", !settling, () => again(game)), right }
      : { right };
  },

  meanwhile(game) {
    if (!atDesk(game)) return freshBox(game);
    leaveWaiting();
    reopen();
  },

  keep({ game, settings }) {
    if (settings !== awaited) return `/games/${game.id}`;
    if (!game.seq) noteWork(game.id, {});
    desk.ids[desk.turn] = game.id;
    keepDesk();
    return `/learn${desk.search}`;
  },
};
