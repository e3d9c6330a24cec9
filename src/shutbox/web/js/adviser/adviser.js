/** Any position, with every move ranked. The position is in the address. */

import { ask, choiceName } from "../box/advice.js";
import { loadSettings, offered } from "../box/house-rules.js";
import { mistakesIn, numbersIn, rulesFrom, rulesQuery } from "../box/rules-address.js";
import { objection, rulesForm } from "../box/rules-form.js";
import { tileSwitches } from "../box/tile-switches.js";
import { allTiles, isBack, opposite } from "../box/tiles.js";
import { asked, readdress, withQuery } from "../kit/address.js";
import { card, fold, p, row, slate, stack } from "../kit/cards.js";
import { el } from "../kit/dom.js";
import { labelled, option, redraw, select } from "../kit/forms.js";
import { decimal, percent } from "../kit/notation.js";
import { oneTo } from "../kit/numbers.js";
import { format, t } from "../kit/strings.js";

const GOALS = /** @type {const} */ (["lowest", "shut", "at-most", "fastest"]);

/** @typedef {{rules: Rules, open: number[], dice: number[], goal: string, move?: number[]}} Question */

/** @param {Rules} rules */
const fresh = (rules) => rules.start ?? allTiles(rules);

/** No front tile stands before a shut one, so a tap may take both. @param {Rules} rules @param {number[]} open @param {number} tapped */
function reachable(rules, open, tapped) {
  const other = opposite(rules, tapped);
  if (isBack(rules, tapped)) return open.filter((tile) => tile !== other || open.includes(tapped));
  return fresh(rules).filter(
    (tile) => open.includes(tile) || (tile === other && open.includes(tapped)),
  );
}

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
  const [position, answer] = [stack(), stack()];
  const { variant, settings } = rulesForm(rules, (chosen) =>
    change({ rules: chosen, open: fresh(chosen), dice: [] }),
  );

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
    const advice = await ask(latest);
    if (latest === question) redraw(answer, answerTo(latest, advice, change));
  }

  await change({});
  return {
    title: t("adviser.title"),
    content: [
      ...mistakesIn(query),
      card(null, position, fold(t("adviser.rules"), stack(variant, settings))),
      answer,
    ],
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
    tileSwitches(
      [t("adviser.open")],
      { id: "open", rack: rules, all: fresh(rules), on: open },
      (tiles, tapped) => change({ open: reachable(rules, tiles, tapped) }),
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
function answerTo({ rules, dice, goal, move }, { problem, counts, moves, outlook }, change) {
  if (problem) {
    const endless = problem.code === "dead-end" || problem.code === "race-rules";
    const words = endless ? t("adviser.endless") : objection(problem, rules);
    return [card(null, el("p", { class: "problem", role: "alert" }, words))];
  }
  const measure = goal === "lowest" ? "expected" : goal === "fastest" ? "throws" : "chance";
  /** @param {number} value */
  const valued = (value) => (measure === "chance" ? percent(value, 2) : decimal(value, 2));
  const options = dice.length ? moves : counts;
  const followed = move ?? moves[0]?.tiles;
  const rows = options.map((each, index) => {
    const gap = Math.abs(each.value - options[0].value);
    const values = [valued(each.value), gap < 1e-9 ? t("adviser.best") : valued(gap)];
    if ("count" in each) return row(choiceName(rules, each.count), ...values);
    if (measure === "throws") return row(choiceName(rules, each.tiles), ...values);
    const state = { id: `move-${index}`, name: "move", checked: `${each.tiles}` === `${followed}` };
    const onchange = () => change({ move: each.tiles });
    return row(
      option(choiceName(rules, each.tiles), { type: "radio", onchange, ...state }),
      ...values,
    );
  });
  const headings = [
    t(dice.length ? "adviser.shut" : "adviser.roll"),
    t(`adviser.${measure}`),
    t("adviser.cost"),
  ];
  const stuck = t(measure === "throws" ? "adviser.missed" : "adviser.stuck");
  const ranking = rows.length ? slate(null, headings, rows) : card(null, p(stuck));
  ranking.classList.add("ranking");
  // Where a miss only passes, every box ends shut.
  if (measure === "throws")
    return [ranking, el("p", { class: "aside centred" }, t("adviser.throws.about"))];
  return [ranking, rows.length > 0 && endings(rules, outlook, followed)];
}

/** @param {Rules} rules @param {Advice["outlook"]} outlook @param {number[] | undefined} after */
function endings(rules, outlook, after) {
  const most = Math.max(...outlook.map(([, , chance]) => chance));
  const rows = outlook
    .filter(([, to, chance]) => chance || !to)
    .map(([from, to, chance]) => {
      const bar = el("span", { class: "bar" });
      bar.style.width = `${(chance / most) * 100}%`;
      const range = from === to ? format(from) : `${format(from)}–${format(to)}`;
      return row(to ? range : t("adviser.box-shut"), percent(chance, 1), bar);
    });
  const title = after
    ? t("adviser.ends.after", { choice: choiceName(rules, after) })
    : t("adviser.ends");
  const node = slate(title, [t("adviser.left"), t("adviser.chance"), t("adviser.bars")], rows);
  node.classList.add("bars");
  return node;
}
