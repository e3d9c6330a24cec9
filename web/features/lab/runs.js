/** The buttons that run an experiment, and its results, which add up until they are reset. */

import { announce } from "../../kit/announcer.js";
import { el, sleep } from "../../kit/dom.js";
import { button, redraw } from "../../kit/forms/forms.js";
import { tried } from "../../kit/storage/local-storage.js";
import { format, t } from "../../kit/text/strings.js";
import { run } from "./trials.js";

const RUNS = [1, 10, 100, 10_000];
/** In milliseconds. */
const MOMENT = 90;
/** How many experiments' results are kept. */
const KEPT = 12;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {import("./trials.js").Results} Results */

/** Results last as long as their tab, so that tomorrow's class begins with none. */
const KEY = "shutbox lab";
/** By the experiment's name. @type {Record<string, Results>} */
let kept = tried(() => JSON.parse(sessionStorage[KEY]), {});

/** @param {string} name @param {Results} results */
function keep(name, results) {
  const others = Object.entries(kept).filter(([other]) => other !== name);
  kept = Object.fromEntries([...others, [name, results]].slice(-KEPT));
  tried(() => sessionStorage.setItem(KEY, JSON.stringify(kept)), undefined);
}

/** @param {string} name What the results are kept under. @param {import("./experiments.js").Experiment} experiment */
export function bench(name, { kind, trial, sums, latest, slates }) {
  /** @type {Results} */
  const none = { trials: 0, tally: Array(sums).fill(0), last: [] };
  let results = kept[name] ?? none;
  const [count, board] = [el("p", { class: "count" }), el("div", { class: "results" })];

  /** @param {Results} moment */
  const counted = ({ trials }) => t(`lab.${kind}.count`, { count: trials });

  /** @param {Results} moment */
  function draw(moment) {
    redraw(count, [el("b", {}, counted(moment)), moment.trials > 0 && latest(moment.last)]);
    redraw(board, slates(moment));
  }

  /** The end is kept first, so a reload or a second tap loses nothing. @param {Results[]} moments */
  async function show(moments) {
    const end = moments[moments.length - 1];
    results = end;
    keep(name, end);
    for (const moment of stillness.matches ? [] : moments.slice(0, -1)) {
      draw(moment);
      await sleep(MOMENT);
      if (results !== end || !board.isConnected) return;
    }
    draw(end);
    announce(counted(end));
  }

  const runs = RUNS.map((times) => {
    const start = button(`+${format(times)}`, () => show(run(trial, results, times)));
    start.ariaLabel = `${start.textContent}: ${t(`lab.${kind}.count`, { count: times })}`;
    return start;
  });
  const reset = button(t("lab.reset"), () => show([none]), true);
  draw(results);
  return [
    el("div", { class: "runs" }, ...runs),
    el("div", { class: "so-far" }, count, reset),
    board,
  ];
}
