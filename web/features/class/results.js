/** A class's results, to keep on paper or as a file. */

import { grid, row } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { decimal, localTime } from "../../kit/text/notation.js";
import { format, t } from "../../kit/text/strings.js";
import { animalName } from "../../widgets/pictures/animals.js";
import { answered } from "./facts.js";
import { tallyOf } from "./pupils.js";

const COLUMNS = /** @type {const} */ (["animal", "fact", "facts", "helped", "help"]);

/** A row for each fact of each tablet. No cell is anyone's own text. @param {Api.ClassView} view */
export function asCsv({ pupils }) {
  const rows = pupils.flatMap(({ animal, met }) =>
    met.map((fact) => [
      animalName(animal),
      answered(fact).replaceAll("\u00a0", " "),
      fact.facts,
      fact.helped,
      fact.help,
    ]),
  );
  // Where a number has a decimal comma, spreadsheets part their cells at semicolons.
  const between = decimal(0.5).includes(",") ? ";" : ",";
  const lines = [COLUMNS.map((name) => t(`class.column.${name}`)), ...rows].map(
    (cells) => `${cells.join(between)}\r\n`,
  );
  return new Blob(["\ufeff", ...lines], { type: "text/csv" });
}

/** @param {Api.ClassView} view */
export function onPaper({ pupils, hardest }) {
  const rows = pupils.map(({ animal, facts, helped, met }) => {
    const needed = met
      .filter((fact) => fact.helped)
      .map(answered)
      .join(", ");
    return row(animalName(animal), "", format(facts), format(helped), needed);
  });
  const headings = /** @type {const} */ (["animal", "pupil", "facts", "helped", "needed"]).map(
    (name) => t(`class.column.${name}`),
  );
  return [
    el("h2", {}, t("class.results", { time: localTime(new Date().toISOString()) })),
    grid(null, headings, rows),
    el(
      "section",
      {},
      el("h2", {}, t("class.hardest")),
      el("ol", {}, ...hardest.map((fact) => el("li", {}, `${answered(fact)} (${tallyOf(fact)})`))),
    ),
  ];
}
