/** For teachers: from an aim to one link for a class, and to paper. */

import { rulesFor } from "../../game/rules/aims.js";
import { loadSettings } from "../../game/rules/settings.js";
import {
  buttons,
  card,
  fold,
  inColumns,
  link,
  list,
  numbered,
  p,
  stack,
  toggle,
} from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { choices, outcomeLine, redraw } from "../../kit/forms/forms.js";
import { objectionLine } from "../../kit/forms/objection.js";
import { asked, note, notes, readdress } from "../../kit/screens/address.js";
import { origin } from "../../kit/screens/links.js";
import { isOffered } from "../../kit/screens/routes.js";
import { linkField, reachWarning } from "../../kit/share.js";
import { t } from "../../kit/text/strings.js";
import { rulesForm } from "../../widgets/fields/rules-form.js";
import { embedding } from "./embedding.js";
import { openClasses, opening } from "./live.js";
import { AIMS, addressOf, aimOf, classAddress, faultIn, mistakesInPlan, planFrom } from "./plan.js";

/** @typedef {import("./plan.js").Plan} Plan */

/** @returns {Promise<Sheet>} */
export default async function teachers() {
  await loadSettings();
  const query = asked();
  const plan = planFrom(query);
  const [aims, fault] = [stack(), objectionLine()];
  const handouts = el("div", { class: "handouts" });

  /** @param {Partial<Plan>} changes */
  function change(changes) {
    Object.assign(plan, changes);
    for (const mistake of mistakes) mistake.remove();
    show();
  }

  /** @param {import("./plan.js").Aim} aim */
  function aimAt(aim) {
    house.show(rulesFor(aim));
    change({ aim, rules: rulesFor(aim) });
  }

  let trials = 0;
  async function show() {
    redraw(aims, aimFields(plan, aimAt));
    pairs.hidden = plan.aim === "chance";
    readdress(addressOf("/teachers", plan));
    fault.follow();
    // Until the answer comes, the links are those of the rules before.
    handouts.inert = true;
    const turn = ++trials;
    const words = await faultIn(plan.rules);
    if (turn !== trials) return;
    fault.say(words);
    redraw(handouts, words ? [card(t("teachers.class"), p(t("teachers.none")))] : handoutsOf(plan));
    handouts.inert = false;
  }

  const house = rulesForm(plan.rules, (rules) => change({ rules, aim: aimOf(rules, plan.aim) }));
  const pairs = toggle("teachers.pairs", plan.pairs, (pairs) => change({ pairs }));
  const folded = fold(t("teachers.rules"), stack(house.variant, house.settings));
  folded.ontoggle = () => folded.isConnected && note({ unfolded: folded.open });
  const form = fault.watch(card(null, aims, pairs, fault.line, folded));

  const ideas = [
    ...numbered("teachers.ideas"),
    ...(isOffered("/lab") ? [t("teachers.ideas.lab")] : []),
  ];
  const mistakes = mistakesInPlan(query);
  const [classes] = await Promise.all([openClasses(), show()]);
  const ownRules = !plan.aim && addressOf("", { ...plan, pairs: false });
  folded.open = notes().unfolded ?? Boolean(ownRules || fault.line.textContent || mistakes.length);
  return {
    title: t("teachers.title"),
    content: [
      ...mistakes,
      classes,
      inColumns([form], [handouts]),
      inColumns(
        [card(t("teachers.mode"), list("ul", numbered("teachers.mode")))],
        [card(t("teachers.ideas"), list("ul", ideas))],
      ),
    ],
  };
}

/** @param {Plan} plan @param {(aim: import("./plan.js").Aim) => void} choose */
function aimFields({ aim }, choose) {
  const picker = choices(t("teachers.aim"), {
    id: "aim",
    among: AIMS,
    label: (name) => t(`teachers.aim.${name}`),
    chosen: /** @type {import("./plan.js").Aim} */ (aim),
    choose,
  });
  picker.classList.add("paired", "headed", "aims");
  return [picker, p(aim ? t(`teachers.aim.${aim}.about`) : t("teachers.aim.own"))];
}

/** @param {Plan} plan */
function handoutsOf(plan) {
  const [address, line] = [classAddress(plan), outcomeLine()];
  return [
    plan.aim !== "chance" && isOffered("/class") && opening(plan),
    card(
      t("teachers.class"),
      p(t(plan.aim === "chance" ? "teachers.class.lab" : "teachers.class.about")),
      reachWarning(),
      linkField(t("teachers.link"), origin + address, line),
      line,
      buttons(
        isOffered("/teachers/code") &&
          link(t("teachers.project"), addressOf("/teachers/code", plan)),
        link(t("teachers.try"), address, true),
      ),
    ),
    plan.aim !== "chance" && embedding(address),
    card(
      t("teachers.paper"),
      p(t("teachers.paper.about")),
      buttons(
        link(t("paper.box"), addressOf("/teachers/box", plan), true),
        link(t("paper.scores"), addressOf("/teachers/scores", plan), true),
      ),
    ),
  ];
}
