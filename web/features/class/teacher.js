/** The teacher's own view of her class. The server holds all of it, so a reload loses nothing. */

import { announce } from "../../kit/announcer.js";
import {
  buttons,
  card,
  figure,
  figures,
  fold,
  link,
  p,
  stack,
  toggle,
} from "../../kit/cards/cards.js";
import { changed, el } from "../../kit/dom.js";
import { downloadButton } from "../../kit/download.js";
import { button, outcomeLine, redraw } from "../../kit/forms/forms.js";
import { ifGone, request } from "../../kit/requests/requests.js";
import { here } from "../../kit/screens/address.js";
import { origin } from "../../kit/screens/links.js";
import { showNotice } from "../../kit/screens/notice.js";
import { arrive, go } from "../../kit/screens/router.js";
import { linkField, reachWarning } from "../../kit/share.js";
import { localTime } from "../../kit/text/notation.js";
import { format, t } from "../../kit/text/strings.js";
import { changesTo } from "../../widgets/changes.js";
import { forGood } from "../../widgets/for-good.js";
import { keepingFocus } from "../../widgets/keeping-focus.js";
import { animalName, animalPicture } from "../../widgets/pictures/animals.js";
import { inHalves, stayAwake } from "../../widgets/room.js";
import { answered, idOf } from "./facts.js";
import { followClass } from "./following.js";
import { pupilList, stateOf, tallyOf } from "./pupils.js";
import { asCsv, onPaper } from "./results.js";

const STATES = /** @type {const} */ (["working", "stuck", "finished", "away"]);

/** @param {string} code @returns {Promise<Sheet>} */
export default async function teacher(code) {
  const [path, line] = [`/classes/${code}`, outcomeLine()];
  /** @type {Api.ClassView} */
  let view = await request("GET", path);
  const [counts, stuck, hardest] = [figures(), el("ul", { class: "stuck" }), stack()];
  const [paper, nobody] = [el("div", { class: "on-paper printout" }), p(t("class.nobody"))];
  nobody.tabIndex = hardest.tabIndex = -1;
  const { change, areUnderWay } = changesTo(path, line, draw);
  const door = toggle("class.open", view.open, (open) => change({ open }));
  const isOpen = /** @type {HTMLInputElement} */ (door.lastElementChild);
  const pupils = pupilList(async (animal) => {
    await request("DELETE", `${path}/pupils/${animal}`).catch(ifGone);
    draw({ ...view, pupils: view.pupils.filter((pupil) => pupil.animal !== animal) });
  });

  /** @param {Api.ClassView} latest */
  function draw(latest) {
    const [before, now] = [view, latest].map((each) =>
      each.pupils.filter(({ state }) => state === "stuck"),
    );
    for (const pupil of now.filter(({ animal }) => !before.some((each) => each.animal === animal)))
      announce(`${animalName(pupil.animal)}: ${stateOf(pupil)}`);
    view = latest;
    const numbers = STATES.map(
      (state) => view.pupils.filter((pupil) => pupil.state === state).length,
    );
    if (changed(counts, `${numbers}`))
      counts.replaceChildren(
        ...STATES.map((state, at) => figure(format(numbers[at]), t(`class.state.${state}`))),
      );
    if (changed(stuck, JSON.stringify(now))) stuck.replaceChildren(...now.map(stuckItem));
    [stuck.hidden, nobody.hidden] = [!now.length, view.pupils.length > 0];
    if (!areUnderWay()) isOpen.checked = view.open;
    keepingFocus(
      () => pupils.draw(view.pupils),
      () => [pupils.node.querySelector("summary"), nobody],
    );
    if (changed(hardest, JSON.stringify([view.hardest, view.shown])))
      keepingFocus(
        () => redraw(hardest, hardestRows(view, change)),
        () => [hardest.querySelector("button"), hardest],
      );
  }

  async function end() {
    await request("DELETE", path).catch(ifGone);
    if (here().pathname === `/class/${code}/teacher`) await go("/teachers", true);
    showNotice(t("class.erased"));
  }
  const time = localTime(view.ends_at, { weekday: "long", hour: "numeric", minute: "2-digit" });
  const keeping = card(
    t("class.keeping"),
    p(t("class.keeping.about", { time })),
    buttons(
      button(t("class.print"), () => print(), true),
      downloadButton(t("class.download"), async () => asCsv(view), "class.csv"),
    ),
    door,
    forGood(
      {
        ask: t("class.end"),
        keep: t("class.keep"),
        sure: t("class.end.sure"),
        warning: t("class.end.about"),
      },
      line,
      end,
    ),
    line,
  );
  draw(view);
  const now = card(null, counts, stuck, nobody, pupils.node);
  const rest = stack(card(t("class.hardest"), hardest), keeping);
  return {
    title: t("class.title", { code: inHalves(code, "\u00a0") }),
    content: [projecting(view), el("div", { class: "overview" }, now, rest), paper],
    whileShown(signal) {
      stayAwake(signal);
      addEventListener("beforeprint", () => paper.replaceChildren(...onPaper(view)), { signal });
      followClass(path, (latest) => (latest ? draw(latest) : arrive()), signal);
    },
  };
}

/** @param {Api.Pupil} pupil */
const stuckItem = (pupil) =>
  el(
    "li",
    {},
    animalPicture(pupil.animal),
    el("span", {}, el("b", {}, animalName(pupil.animal)), " ", stateOf(pupil)),
  );

/** @param {Api.ClassView} view @param {(body: object) => unknown} change */
function hardestRows({ hardest, shown }, change) {
  const rows = hardest.map((fact) => {
    const { dice, operation } = fact;
    const isUp = Boolean(shown) && answered(fact) === answered(shown ?? fact);
    const show = button(t("class.show"), () => change({ shown: { dice, operation } }), !isUp);
    show.id = idOf(fact);
    show.setAttribute("aria-current", `${isUp}`);
    show.setAttribute("aria-label", `${t("class.show")}: ${answered(fact)}`);
    return el(
      "div",
      { class: "hard-fact" },
      el("p", {}, el("b", {}, answered(fact)), " ", el("small", {}, tallyOf(fact))),
      show,
    );
  });
  const none = button(t("class.show.none"), () => change({ shown: null }), true);
  none.id = "show-none";
  return [...(rows.length ? rows : [p(t("class.hardest.none"))]), Boolean(shown) && none];
}

/** It is unfolded until somebody has joined. @param {Api.ClassView} view */
function projecting({ code, projector, pupils }) {
  const [path, line] = [`/projectors/${projector}`, outcomeLine()];
  const folded = fold(
    t("class.project"),
    stack(
      p(t("class.project.about")),
      reachWarning(),
      buttons(
        link(t("television"), `${path}/to-tv?class=${code}`),
        link(t("class.project.here"), `${path}/tv`, true),
      ),
      linkField(t("class.project.link"), `${origin}${path}/tv`, line),
      line,
    ),
  );
  folded.open = !pupils.length;
  return card(null, folded);
}
