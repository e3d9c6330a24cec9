/** Any position, with every move ranked. The position is in the address. */

import { ask, choiceName } from "../box/advice.js";
import {
  loadSettings,
  numbersIn,
  offered,
  rulesFields,
  rulesFrom,
  rulesQuery,
  tileSwitches,
} from "../box/house-rules.js";
import { asked, readdress, withQuery } from "../kit/address.js";
import { card, fold, p, row, slate, stack } from "../kit/cards.js";
import { el } from "../kit/dom.js";
import { labelled, option, redraw, select } from "../kit/forms.js";
import { decimal, percent } from "../kit/notation.js";
import { oneTo } from "../kit/numbers.js";
import { Refusal } from "../kit/requests.js";
import { format, t } from "../kit/strings.js";

const GOALS = /** @type {const} */ (["lowest", "shut", "at-most"]);

/** @typedef {{rules: Rules, open: number[], dice: number[], goal: string, move?: number[]}} Question */

/** @param {Rules} rules */
const fresh = (rules) => rules.start ?? oneTo(rules.tiles);

/** @returns {Promise<Sheet>} */
export default async function adviser() {
  await loadSettings();
  const query = asked();
  const rules = rulesFrom(query);
  /** @type {Question} */
  let question = {
    rules,
    open: query.has("open") ? numbersIn(query.get("open")) : fresh(rules),
    dice: numbersIn(query.get("roll") ?? (query.size ? "" : "3,4")),
    goal: query.get("goal") ?? "lowest",
  };
  const [position, house, answer] = [stack(), stack(), stack()];

  /** @param {Partial<Question>} changes */
  async function change(changes) {
    const latest = { ...question, move: undefined, ...changes };
    question = latest;
    const address = {
      ...rulesQuery(latest.rules),
      open: `${latest.open}`,
      roll: `${latest.dice}`,
      goal: latest.goal,
    };
    readdress(withQuery("/adviser", address));
    redraw(position, positionFields(latest, change));
    redraw(
      house,
      rulesFields(latest.rules, (chosen) =>
        change({ rules: chosen, open: fresh(chosen), dice: [] }),
      ),
    );
    const advice = await ask(latest);
    if (latest === question) redraw(answer, answerTo(latest, advice, change));
  }

  await change({});
  return {
    title: t("adviser.title"),
    content: [card(null, position, fold(t("adviser.rules"), house)), answer],
  };
}

/** @param {Question} question @param {(changes: Partial<Question>) => void} change */
function positionFields({ rules, open, dice, goal }, change) {
  const pickers = oneTo(Math.min(rules.dice, offered.dice)).map((number) => {
    /** @param {number} face */
    const choose = (face) =>
      change({ dice: Object.assign([...dice], { [number - 1]: face }).filter(Boolean) });
    const die = { id: `die-${number}`, among: [0, ...oneTo(6)], chosen: dice[number - 1] ?? 0 };
    return select(
      { ...die, label: (face) => `${face || "–"}`, choose },
      t("adviser.die", { number }),
    );
  });
  const [kind, target] = goal.split(":");
  const goals = select({
    id: "goal",
    among: GOALS,
    label: (name) => t(`adviser.goal.${name}`),
    chosen: GOALS.find((name) => name === kind) ?? GOALS[0],
    choose: (name) => change({ goal: name === "at-most" ? "at-most:10" : name }),
  });
  const limit = el("input", { id: "target", inputmode: "numeric", value: target ?? "" });
  limit.onchange = () => change({ goal: `at-most:${numbersIn(limit.value)[0] ?? 0}` });
  return [
    tileSwitches([t("adviser.open")], "open", fresh(rules), open, (tiles) =>
      change({ open: tiles }),
    ),
    el(
      "div",
      { class: "setting" },
      el("b", {}, t("adviser.throw")),
      el("div", { class: "abreast" }, ...pickers),
    ),
    labelled(t("adviser.goal"), goals),
    kind === "at-most" && labelled(t("adviser.target"), limit),
  ];
}

/** @param {Question} question @param {Advice} advice @param {(changes: Partial<Question>) => void} change */
function answerTo({ dice, goal, move }, { problem, counts, moves, outlook }, change) {
  if (problem)
    return [
      card(null, el("p", { class: "problem", role: "alert" }, new Refusal(422, problem).message)),
    ];
  /** @param {number} value */
  const valued = (value) => (goal === "lowest" ? decimal(value, 2) : percent(value, 2));
  const options = dice.length ? moves : counts;
  const followed = move ?? moves[0]?.tiles;
  const rows = options.map((each, index) => {
    const gap = Math.abs(each.value - options[0].value);
    const values = [valued(each.value), gap < 1e-9 ? t("adviser.best") : valued(gap)];
    if ("count" in each) return row(choiceName(each.count), ...values);
    const state = { id: `move-${index}`, name: "move", checked: `${each.tiles}` === `${followed}` };
    const onchange = () => change({ move: each.tiles });
    return row(option(choiceName(each.tiles), { type: "radio", onchange, ...state }), ...values);
  });
  const headings = [
    t(dice.length ? "adviser.shut" : "adviser.roll"),
    t(goal === "lowest" ? "adviser.expected" : "adviser.chance"),
    t("adviser.cost"),
  ];
  const ranking = rows.length ? slate(null, headings, rows) : card(null, p(t("adviser.stuck")));
  ranking.classList.add("ranking");
  return [ranking, rows.length > 0 && endings(outlook, followed)];
}

/** @param {Advice["outlook"]} outlook @param {number[] | undefined} after */
function endings(outlook, after) {
  const most = Math.max(...outlook.map(([, , chance]) => chance));
  const rows = outlook
    .filter(([, to, chance]) => chance || !to)
    .map(([from, to, chance]) => {
      const bar = el("span", { class: "bar" });
      bar.style.width = `${(chance / most) * 100}%`;
      const range = from === to ? format(from) : `${format(from)}–${format(to)}`;
      return row(to ? range : t("adviser.box-shut"), percent(chance, 1), bar);
    });
  const title = after ? t("adviser.ends.after", { choice: choiceName(after) }) : t("adviser.ends");
  const node = slate(title, [t("adviser.left"), t("adviser.chance"), t("adviser.bars")], rows);
  node.classList.add("bars");
  return node;
}
