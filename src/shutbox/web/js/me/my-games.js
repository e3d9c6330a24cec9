import { onNewDay } from "../box/days.js";
import { LEVELS } from "../box/preferences.js";
import { puzzlesDeadline, streakDeadline } from "../box/streak.js";
import { sendAllUp } from "../box/uploads.js";
import { asked } from "../kit/address.js";
import { card, figure, figures, link, p, row, slate, way } from "../kit/cards.js";
import { chart } from "../kit/chart.js";
import { el } from "../kit/dom.js";
import { remembered } from "../kit/memory.js";
import { sum } from "../kit/numbers.js";
import { request } from "../kit/requests.js";
import { arrive } from "../kit/router.js";
import { format, t } from "../kit/strings.js";
import { calendar } from "./calendar.js";
import { costs } from "./costs.js";
import { deviceGames, serverAnswers, withoutServer } from "./on-device.js";
import { challengeRow, matchRow, unfinishedRow } from "./rows.js";
import { tableRow } from "./tables.js";

const LISTED = 5;
const COLUMNS = /** @type {const} */ (["level", "played", "won", "best"]);
/** Release 0.1.0 did not mark a lesson, so only this browser can tell its box from a table. */
const lesson = remembered("lesson", { id: "" });

/** @param {Key} key @param {Node[]} rows */
const listed = (key, rows) => rows.length > 0 && card(t(key), el("div", {}, ...rows));

/** @returns {Promise<Sheet>} */
export default async function myGames() {
  if (!(await serverAnswers())) return withoutServer();
  await sendAllUp();
  /** @type {[MyGames, Api.PuzzleProgressView]} */
  const [mine, puzzles] = await Promise.all([
    request("GET", "/me/games"),
    request("GET", "/daily/today/puzzles/answers"),
  ]);
  const wanted = asked().get("month") ?? "";
  const month = /^\d{4}-(0[1-9]|1[0-2])$/.test(wanted) ? wanted : mine.today.slice(0, 7);
  const shut = sum(mine.levels.map((level) => level.boxes_shut));
  const totals = figures(
    figure(format(mine.streak), t("me.streak", { count: mine.streak })),
    figure(format(mine.best_streak), t("me.best")),
    figure(format(shut), t("me.shut", { count: shut })),
  );
  const played = mine.matches.length > 0;
  const unfinished = mine.unfinished.filter(({ id }) => id !== lesson.get().id).map(unfinishedRow);
  const any = played || unfinished.length > 0 || mine.tables.length > 0;
  const archive = card(t("me.archive"), p(t("me.archive.about")), ...calendar(mine, month));
  return {
    title: t("nav.me"),
    whileShown: (signal) => onNewDay(mine.today, arrive, signal),
    start: wanted ? archive : undefined,
    content: [
      card(
        null,
        totals,
        streakDeadline(mine),
        !played && !mine.tables.length && el("p", { class: "centred" }, t("me.empty")),
        way(t("nav.puzzles"), t("streak.days", { count: puzzles.streak }), "/puzzles"),
        puzzlesDeadline(puzzles),
      ),
      listed("me.unfinished", unfinished),
      deviceGames(),
      ...(played ? [byLevel(mine), scores(mine), costs(mine.matches)] : []),
      listed("me.latest", mine.matches.slice(0, LISTED).map(matchRow)),
      listed("me.tables", mine.tables.slice(0, LISTED).map(tableRow)),
      any && link(t("me.all"), "/me/games", true),
      listed("me.challenges", mine.challenges.map(challengeRow)),
      archive,
      link(t("adviser.link"), "/adviser", true),
      link(t("me.data"), "/me/data", true),
    ],
  };
}

/** @param {MyGames} mine */
function byLevel({ levels }) {
  const rows = LEVELS.map((name) => {
    const { played = 0, won = 0, best } = levels.find(({ level }) => level === name) ?? {};
    return row(t(`level.${name}`), format(played), format(won), format(best || "–"));
  });
  const headings = COLUMNS.map((column) => t(`me.column.${column}`));
  return slate(t("me.levels"), headings, rows);
}

/** @param {MyGames} mine */
function scores({ matches }) {
  const inOrder = matches.toReversed();
  const values = inOrder.map((match) => match.points);
  const dots = inOrder.map((match) => match.outcome === "win");
  return chart(
    t("me.chart"),
    [{ values, dots }],
    t("me.chart.says", { scores: values }),
    t("me.chart.about"),
  );
}
