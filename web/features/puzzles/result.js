/** How a day's five went: the score, the streak, a line to share, and each reason again. */

import { joined } from "../../game/sentences.js";
import { onNewDay } from "../../hosts/days.js";
import { buttons, card, figure, figures, fold, inColumns, link, p } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { button, outcomeLine } from "../../kit/forms/forms.js";
import { request } from "../../kit/requests/requests.js";
import { origin } from "../../kit/screens/links.js";
import { arrive } from "../../kit/screens/router.js";
import { share } from "../../kit/share.js";
import { dayName, localTime } from "../../kit/text/notation.js";
import { format, t } from "../../kit/text/strings.js";
import { sketch } from "../../widgets/pictures/sketch.js";
import { puzzlesDeadline } from "../../widgets/streak.js";
import { nextAddress, readDay } from "./day.js";
import { goalOf, reasonFor, verdictOn } from "./sentences.js";
import { chalkMarks } from "./slate.js";

/** @param {string} asked @returns {Promise<Sheet | string>} */
export default async function resultScreen(asked) {
  /** @type {[Awaited<ReturnType<typeof readDay>>, Challenge]} */
  const [played, today] = await Promise.all([readDay(asked), request("GET", "/daily/today")]);
  const { day, five, marks, progress } = played;
  if (marks.includes(null)) return nextAddress(played);

  const current = day === today.id;
  const score = t("puzzles.score", { right: marks.filter(Boolean).length });
  // It tells no move, so it spoils nothing for whoever reads it.
  const text = [
    t("puzzles.text", { day: dayName(day) }),
    joined(marks.map((right) => (right ? "🟩" : "🟥")).join(""), score),
    current && progress.streak > 1 && t("streak.days", { count: progress.streak }),
    origin + (current ? "/puzzles" : `/puzzles/${day}`),
  ];
  const line = outcomeLine();
  const time = localTime(today.ends_at, { timeStyle: "short" });
  return {
    title: t("puzzles.title"),
    whileShown: (signal) => onNewDay(today.id, arrive, signal),
    content: [
      inColumns(
        [
          el(
            "div",
            { class: "slate puzzle-day" },
            el("span", {}, dayName(day, { dateStyle: "long" })),
            chalkMarks(marks),
          ),
          card(
            null,
            figures(
              figure(score, t("puzzles.found")),
              figure(format(progress.streak), t("puzzles.streak", { count: progress.streak })),
              figure(format(progress.best_streak), t("puzzles.best")),
            ),
            puzzlesDeadline(progress),
            progress.late && el("p", { class: "centred aside" }, t("puzzles.late")),
            buttons(
              button(t("puzzles.share"), () => share(text.filter(Boolean).join("\n"), line)),
              link(t("puzzles.practise"), "/puzzles/practice", true),
            ),
            line,
          ),
          current ? p(t("puzzles.next", { time })) : link(t("puzzles.today"), "/puzzles"),
        ],
        five.map(recap),
      ),
    ],
  };
}

/** @param {Posed} posed @param {number} at */
function recap({ puzzle, answer }, at) {
  if (!answer) return null;
  const { rules, open, dice } = puzzle;
  return card(
    t(`puzzle.mark.${answer.right ? "right" : "wrong"}`, { number: at + 1 }),
    p(goalOf(puzzle)),
    sketch({ tiles: rules.tiles, open, dice, picked: answer.moves[0].tiles }),
    fold(verdictOn(puzzle, answer), p(reasonFor(puzzle, answer))),
  );
}
