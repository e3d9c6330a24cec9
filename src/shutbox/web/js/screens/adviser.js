/** Any position, with every move ranked. The position is in the address. */

import { Refusal, request } from "../api.js";
import { el, oneTo } from "../dom.js";
import { ask, choiceName, decimal, percent } from "../parts/advice.js";
import { card, fold, p, row, slate } from "../parts/cards.js";
import { labelled, redraw, select } from "../parts/forms.js";
import {
  numbersIn,
  rulesFields,
  rulesFrom,
  rulesQuery,
  tileSwitches,
} from "../parts/house-rules.js";
import { format, loadStrings, t } from "../strings.js";

const GOALS = ["lowest", "shut", "at-most"];

/** @typedef {{rules: Rules, open: number[], dice: number[], goal: string, move?: number[]}} Question */

/** @param {Rules} rules */
const fresh = (rules) => rules.start ?? oneTo(rules.tiles);

/** @returns {Promise<Sheet>} */
export default async function adviser() {
  const [variants] = await Promise.all([request("GET", "/variants"), loadStrings("house-rules")]);
  const query = new URLSearchParams(location.search);
  const rules = rulesFrom(query, variants);
  /** @type {Question} */
  let question = {
    rules,
    open: query.has("open") ? numbersIn(query.get("open")) : fresh(rules),
    dice: numbersIn(query.get("roll") ?? (query.size ? "" : "3,4")),
    goal: query.get("goal") ?? "lowest",
  };
  const [position, house, answer] = [0, 1, 2].map(() => el("div", { class: "stack" }));

  /** @param {Partial<Question>} changes */
  async function change(changes) {
    const asked = { ...question, move: undefined, ...changes };
    question = asked;
    const address = {
      ...rulesQuery(asked.rules, variants),
      open: `${asked.open}`,
      roll: `${asked.dice}`,
      goal: asked.goal,
    };
    history.replaceState(
      null,
      "",
      `/adviser?${`${new URLSearchParams(address)}`.replaceAll("%2C", ",")}`,
    );
    redraw(position, positionFields(asked, change));
    redraw(
      house,
      rulesFields(asked.rules, variants, (chosen) =>
        change({ rules: chosen, open: fresh(chosen), dice: [] }),
      ),
    );
    const advice = await ask(asked);
    if (asked === question) redraw(answer, answerTo(asked, advice, change));
  }

  await change({});
  return {
    title: t("adviser.title"),
    content: [card(null, position, fold(t("adviser.rules"), house)), answer],
  };
}

/** @param {Question} question @param {(changes: Partial<Question>) => void} change */
function positionFields({ rules, open, dice, goal }, change) {
  /** @type {[string, string][]} */
  const faces = [
    ["0", "–"],
    ...oneTo(6).map((face) => /** @type {[string, string]} */ ([`${face}`, `${face}`])),
  ];
  const pickers = oneTo(Math.min(rules.dice, 4)).map((number) => {
    /** @param {string} face */
    const choose = (face) =>
      change({ dice: Object.assign([...dice], { [number - 1]: Number(face) }).filter(Boolean) });
    return select(faces, `${dice[number - 1] ?? 0}`, choose, {
      id: `die-${number}`,
      "aria-label": t("adviser.die", { number }),
    });
  });
  const [kind, target] = goal.split(":");
  const goals = select(
    GOALS.map((name) => [name, t(`adviser.goal.${name}`)]),
    kind,
    (name) => change({ goal: name === "at-most" ? "at-most:10" : name }),
    { id: "goal" },
  );
  const onchange = (/** @type {{target: HTMLInputElement}} */ event) =>
    change({ goal: `at-most:${numbersIn(event.target.value)[0] ?? 0}` });
  return [
    tileSwitches(t("adviser.open"), "open", fresh(rules), open, (tiles) => change({ open: tiles })),
    el(
      "div",
      { class: "setting" },
      el("b", {}, t("adviser.throw")),
      el("div", { class: "abreast" }, ...pickers),
    ),
    labelled(t("adviser.goal"), goals),
    kind === "at-most" &&
      labelled(
        t("adviser.target"),
        el("input", { id: "target", inputmode: "numeric", value: target ?? "", onchange }),
      ),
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
  const rows = options.map((option, index) => {
    const gap = Math.abs(option.value - options[0].value);
    let name = /** @type {Node | string} */ (
      choiceName("tiles" in option ? option.tiles : option.count)
    );
    if ("tiles" in option) {
      const state = {
        id: `move-${index}`,
        checked: `${option.tiles}` === `${followed}`,
        onchange: () => change({ move: option.tiles }),
      };
      name = el(
        "label",
        { class: "option" },
        el("input", { type: "radio", name: "move", ...state }),
        name,
      );
    }
    return row(name, valued(option.value), gap < 1e-9 ? t("adviser.best") : valued(gap));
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
