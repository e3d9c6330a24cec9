/** Today's match and today's puzzles, each marked when it is done. */

import { onNewDay } from "../../hosts/days.js";
import { server } from "../../hosts/host.js";
import { card, inColumns, p, signpost } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { ifGone, request } from "../../kit/requests/requests.js";
import { arrive } from "../../kit/screens/router.js";
import { dayName } from "../../kit/text/notation.js";
import { t } from "../../kit/text/strings.js";
import { clubPlaces } from "../../widgets/club-places.js";
import { signposts } from "./signposts.js";

const PUZZLES = 5;

/** @returns {Promise<Sheet>} */
export default async function today() {
  /** @type {Challenge} */
  const { id: day, game: own } = await request("GET", "/daily/today");
  const [game, puzzles, inClubs] = await Promise.all([
    own ? server.read(own).catch(ifGone) : null,
    request("GET", `/daily/${day}/puzzles/answers`),
    request("GET", "/me/games").then(({ clubs }) => clubPlaces(clubs, day)),
  ]);
  const rows = [matchRow(game), puzzlesRow(puzzles)];
  return {
    title: t("nav.daily"),
    content: [
      p(dayName(day, { weekday: "long", day: "numeric", month: "long" })),
      inColumns(
        [card(null, el("div", {}, ...rows)), inClubs],
        [
          signposts(
            ["today.board", "/daily/today"],
            ["today.practice", "/puzzles/practice"],
            ["today.past", `/me?month=${day.slice(0, 7)}`],
          ),
        ],
      ),
    ],
    whileShown: (signal) => onNewDay(day, arrive, signal),
  };
}

/** @param {string} title @param {string} about @param {string} address @param {boolean} done */
function task(title, about, address, done) {
  const row = signpost(title, about, address);
  row.classList.add("task", done ? "done" : "to-do");
  return row;
}

/** @param {Game | null} game */
function matchRow(game) {
  const about = game?.result
    ? t("today.match.done", { count: game.seats[0].points ?? 0 })
    : t(game ? "today.match.begun" : "today.match.about");
  return task(t("today.match"), about, "/daily", Boolean(game?.result));
}

/** @param {Api.PuzzleProgress} progress */
function puzzlesRow({ answers }) {
  const [answered, right] = [answers.length, answers.filter((answer) => answer.right).length];
  const done = answered >= PUZZLES;
  const state = done ? "done" : answered ? "begun" : "about";
  return task(
    t("nav.puzzles.today"),
    t(`today.puzzles.${state}`, { answered, right }),
    "/puzzles",
    done,
  );
}
