import { request } from "../api.js";
import { boot, el, sum } from "../dom.js";
import { memory } from "../memory.js";
import { decimal } from "../parts/advice.js";
import { calendar } from "../parts/calendar.js";
import { card, figures, link, p, row, slate, ways } from "../parts/cards.js";
import { chart } from "../parts/chart.js";
import { dayName, localTime } from "../parts/dates.js";
import { format, t } from "../strings.js";

const LISTED = 5;

/** @param {{format?: string, level: Level | null, day: string | null, challenge?: boolean, ranked?: boolean}} game */
function titleOf({ format, level, day, challenge, ranked }) {
  if (!level) return t(`format.${format}`);
  if (day) return t(ranked === false ? "me.unranked" : "daily.of", { day: dayName(day) });
  return t(challenge ? "me.challenge" : "me.match", { level: t(`level.${level}`) });
}

/** @param {string} key @param {[string, string, string][]} rows */
const listed = (key, rows) => rows.length > 0 && card(t(key), ways(rows));

/** @returns {Promise<Sheet>} */
export default async function myGames() {
  /** @type {MyGames} */
  const mine = await request("GET", "/me/games");
  const asked = new URLSearchParams(location.search).get("month") ?? "";
  const month = /^\d{4}-(0[1-9]|1[0-2])$/.test(asked) ? asked : mine.today.slice(0, 7);
  const totals = figures([
    [format(mine.streak), t("me.streak")],
    [format(mine.best_streak), t("me.best")],
    [format(sum(mine.levels.map((level) => level.boxes_shut))), t("me.shut")],
  ]);
  const played = mine.matches.length > 0;
  const archive = card(t("me.archive"), p(t("me.archive.about")), ...calendar(mine, month));
  return {
    title: t("nav.me"),
    start: asked ? archive : undefined,
    content: [
      card(null, totals, !played && el("p", { class: "centred" }, t("me.empty"))),
      listed(
        "me.unfinished",
        mine.unfinished
          .filter((game) => game.id !== memory.lesson.id)
          .map((game) => [
            titleOf(game),
            game.day ? "" : localTime(game.created_at),
            `/games/${game.id}`,
          ]),
      ),
      played && byLevel(mine),
      played && scores(mine),
      played && costs(mine),
      listed(
        "me.latest",
        mine.matches
          .slice(0, LISTED)
          .map((game) => [
            titleOf(game),
            t(`me.${game.outcome}`, { points: game.points }),
            `/games/${game.id}`,
          ]),
      ),
      listed(
        "me.challenges",
        mine.challenges.map(({ id, level, opens_at }) => [
          t("me.challenge", { level: t(`level.${level}`) }),
          localTime(opens_at),
          `/challenges/${id}`,
        ]),
      ),
      archive,
      link(t("adviser.link"), "/adviser", true),
      link(t("me.data"), "/me/data", true),
    ],
  };
}

/** @param {MyGames} mine */
function byLevel({ levels }) {
  const rows = Object.keys(boot.matches).map((name) => {
    const { played = 0, won = 0, best } = levels.find(({ level }) => level === name) ?? {};
    return row(t(`level.${name}`), format(played), format(won), format(best ?? "–"));
  });
  const headings = ["level", "played", "won", "best"].map((column) => t(`me.column.${column}`));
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

/** The later half of the matches against the earlier. @param {MyGames} mine */
function costs({ matches }) {
  const values = matches.toReversed().map((match) => match.cost_per_box);
  const half = Math.floor(values.length / 2);
  const [before, lately] = [values.slice(0, half), values.slice(half)].map(
    (part) => sum(part) / part.length,
  );
  let trend = lately < before ? "falling" : "rising";
  if (Math.abs(lately - before) < 0.05) trend = "steady";
  const says = t(half < 2 ? "me.cost.early" : `me.cost.${trend}`, {
    before: decimal(before, 2),
    lately: decimal(half < 2 ? sum(values) / values.length : lately, 2),
  });
  return chart(t("me.cost"), [{ values, dots: values.map(() => false) }], says, says);
}
