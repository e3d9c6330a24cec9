/** What the whole class sees: the way in, the animals, and the hardest facts with no names. */

import { card, link, p } from "../../kit/cards/cards.js";
import { changed, el, setText } from "../../kit/dom.js";
import { button, redraw } from "../../kit/forms/forms.js";
import { request } from "../../kit/requests/requests.js";
import { toBeTyped } from "../../kit/screens/typed-address.js";
import { reachWarning } from "../../kit/share.js";
import { t } from "../../kit/text/strings.js";
import { keepingFocus } from "../../widgets/keeping-focus.js";
import { animalName, animalPicture } from "../../widgets/pictures/animals.js";
import { inHalves, stayAwake } from "../../widgets/room.js";
import { answered, asked, idOf, pictures } from "./facts.js";
import { followClass } from "./following.js";

/** @param {string} key @returns {Promise<Sheet>} */
export default async function projector(key) {
  const path = `/projectors/${key}`;
  /** @type {Api.ProjectorView} */
  let view = await request("GET", path);
  /** The fact whose pictures are up, which the teacher or a tap here may choose. */
  let opened = view.shown;
  const code = el("img", { alt: t("class.qr"), src: `/api${path}/qr` });
  const [animals, hardest, closed] = [
    el("ul", { class: "animals" }),
    el("div", { class: "hardest" }),
    p(""),
  ];
  const digits = el("p", { class: "plate", translate: "no" }, inHalves(view.code));
  const address = el("p", { class: "address", translate: "no" }, toBeTyped("/class"));
  const door = el("div", { class: "door" }, code, address, digits, closed);
  const chalk = el("section", { class: "slate fact-on-show" });
  const room = el(
    "div",
    { class: "room" },
    el("h2", {}, t("class.scan")),
    reachWarning(),
    animals,
    hardest,
  );
  const screen = el("div", { id: "projector", class: "for-a-room" }, door, room, chalk);

  /** @param {Api.NumberFact | null} fact */
  function open(fact) {
    opened = fact;
    keepingFocus(draw, heirs);
  }

  /** The button of the fact that was last up. */
  let last = "";
  const heirs = () => [
    document.getElementById(last),
    ...screen.querySelectorAll("button"),
    screen.querySelector("a"),
    document.querySelector(/** @type {"h1"} */ ("#sheet h1")),
  ];

  function draw() {
    [door.hidden, room.hidden, chalk.hidden] = [Boolean(opened), Boolean(opened), !opened];
    if (opened) last = idOf(opened);
    setText(closed, view.open ? "" : t("class.closed"));
    if (code.complete && !code.naturalWidth) code.src = `/api${path}/qr`;
    if (changed(animals, `${view.animals}`)) {
      animals.replaceChildren(...view.animals.map(animalItem));
      animals.style.setProperty(
        "--across",
        `${Math.max(4, Math.ceil(Math.sqrt(view.animals.length * 1.3)))}`,
      );
    }
    if (changed(hardest, `${view.hardest.map(asked)}`)) {
      const facts = view.hardest.map((fact) =>
        Object.assign(
          button(asked(fact), () => open(fact), true),
          { id: idOf(fact) },
        ),
      );
      redraw(hardest, [facts.length > 0 && p(t("class.hardest.room")), ...facts]);
    }
    if (opened && changed(chalk, JSON.stringify(opened)))
      chalk.replaceChildren(
        el("h2", {}, answered(opened)),
        ...pictures(opened),
        button(t("class.fact.close"), () => open(null), true),
      );
  }

  /** @param {Api.ProjectorView | null} latest */
  function hear(latest) {
    if (!latest)
      return screen.replaceChildren(card(t("class.ended"), link(t("class.tv.another"), "/tv")));
    if (JSON.stringify(latest.shown) !== JSON.stringify(view.shown)) opened = latest.shown;
    view = latest;
    draw();
  }

  draw();
  return {
    title: t("class.projector"),
    content: [screen],
    whileShown(signal) {
      stayAwake(signal);
      followClass(path, (latest) => keepingFocus(() => hear(latest), heirs), signal);
    },
  };
}

/** @param {string} animal */
const animalItem = (animal) =>
  el("li", {}, animalPicture(animal), el("span", { class: "unseen" }, animalName(animal)));
