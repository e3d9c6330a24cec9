/** A night on the club's real box. Anyone can watch it, and a keeper enters it. */

import { card, fold, p, pager } from "../../../kit/cards/cards.js";
import { changed, el, setText } from "../../../kit/dom.js";
import { field, outcomeLine, redraw } from "../../../kit/forms/forms.js";
import { keepLooking } from "../../../kit/polling.js";
import { tryOnce } from "../../../kit/requests/requests.js";
import { readdress } from "../../../kit/screens/address.js";
import { arrive, go } from "../../../kit/screens/router.js";
import { addDays } from "../../../kit/text/notation.js";
import { t } from "../../../kit/text/strings.js";
import { keepingFocus } from "../../../widgets/keeping-focus.js";
import { isKeeper, meIn, nightName, tonight } from "../parts.js";
import { ignoreSecondTaps } from "../second-taps.js";
import { keepCopy, nightOrRecall } from "./copy.js";
import { keepersDesk } from "./keepers-desk.js";
import { entriesOf, presentLink, sendEntries, sending, watchers } from "./outbox.js";
import { refusalCard } from "./refusals.js";
import { withUnsent } from "./rows.js";
import { nightStandings, sheetTable } from "./sheet.js";

/** @typedef {import("../parts.js").Club} Club */

/** In milliseconds. */
const ASKED_EVERY = 4000;

/** @param {Club} club @param {string} [asked] @returns {Promise<import("../club.js").Part>} */
export async function night(club, asked = tonight(club)) {
  let shown = await nightOrRecall(club, asked);
  const { date } = shown;
  const path = `/clubs/${club.id}/nights/${date}`;
  const entries = () => entriesOf(club).filter((entry) => entry.date === date);
  const rows = () => withUnsent(shown.sheet, entries());
  const desk = isKeeper(club) ? keepersDesk(club, date, rows, draw) : null;
  const [refusals, standings, waiting] = [el("div", { class: "stack" }), el("div"), outcomeLine()];
  const boxes = el("div", {
    class: "boxes",
    tabindex: 0,
    role: "group",
    "aria-label": t("night.sheet"),
  });
  const sheet = el(
    "section",
    { class: "slate" },
    el("h2", {}, t("night.sheet")),
    boxes,
    desk && p(t("night.correct")),
  );
  const nobody = card(null, p(t("night.nobody")));
  waiting.className = "caution";
  /** Counts the answers to entries. A look that began before the latest may be stale, and is ignored. */
  let answered = 0;

  function draw() {
    keepingFocus(drawAll, () => [...(desk?.heirs() ?? []), boxes]);
  }

  function drawAll() {
    desk?.draw();
    keepCopy(club, shown);
    const [all, unsent] = [rows(), entries().filter(({ refusal }) => !refusal)];
    [sheet.hidden, nobody.hidden] = [!all.length, Boolean(all.length || desk)];
    standings.hidden = !shown.standings.length;
    setText(
      waiting,
      sending.stuck && unsent.length ? t("night.waiting", { count: unsent.length }) : "",
    );
    waiting.hidden = !waiting.textContent;
    if (changed(boxes, JSON.stringify([shown.sheet, unsent, desk?.at()]))) {
      redraw(boxes, [sheetTable(club, all, desk && { at: desk.at(), choose: desk.choose })]);
      const current = boxes.querySelector("[aria-current]")?.parentElement;
      // Another keeper's entry must not pull the sheet away from a round that is being read.
      if (current && changed(sheet, JSON.stringify(desk?.at())))
        boxes.scrollLeft = current.offsetLeft + 2 * current.offsetWidth - boxes.clientWidth;
    }
    if (changed(standings, JSON.stringify(shown.standings)))
      redraw(standings, [nightStandings(club, shown)]);
    const cards = entries().flatMap((entry) => refusalCard(club, shown, entry) ?? []);
    if (changed(refusals, `${cards.map((each) => each.textContent)}`)) {
      if (refusals.contains(document.activeElement)) desk?.focus();
      redraw(refusals, cards);
    }
    refusals.hidden = !cards.length;
  }

  /** @param {AbortSignal} signal */
  async function look(signal) {
    const before = answered;
    const [latest, { body, refusal }] = await Promise.all([
      tryOnce("GET", `/clubs/${club.id}`),
      tryOnce("GET", path),
    ]);
    const link = refusal?.status === 404 ? await presentLink(meIn(club)?.id ?? "") : undefined;
    if (signal.aborted) return;
    if (link !== undefined) return go(`/clubs/${link ?? club.id}/nights/${date}`, true);
    if (!body || !latest.body || before !== answered) return;
    if (isKeeper(latest.body) !== isKeeper(club) || latest.body.variant !== club.variant)
      return arrive();
    [shown, club.members] = [body, latest.body.members];
    draw();
  }

  /** @param {AbortSignal} signal */
  function whileShown(signal) {
    // So that a reload after midnight stays with this night.
    readdress(path);
    /** @param {Api.Night} [latest] @param {string} [link] */
    function hear(latest, link) {
      if (latest?.date === date && link === club.id) [shown, answered] = [latest, answered + 1];
      // An entry was refused, so read the night again to show what its cell holds now.
      if (link && !latest) look(signal).then(() => signal.aborted || draw());
      else draw();
    }
    watchers.add(hear);
    signal.addEventListener("abort", () => watchers.delete(hear));
    keepLooking(() => look(signal), ASKED_EVERY, signal);
    sendEntries();
    draw();
  }

  const top = card(null, dates(club, shown), desk?.attendance ?? null);
  top.classList.add("night-top");
  const work = el("div", { class: "stack work" }, top, desk?.pad ?? null, waiting, refusals);
  const chalk = el(
    "div",
    { class: "stack" },
    nobody,
    ...(desk ? [sheet, standings] : [standings, sheet]),
  );
  const both = el("div", { class: "night" }, work, chalk);
  ignoreSecondTaps(both);
  return {
    whileShown,
    content: [both, card(null, p(t("night.rule")), anotherDate(club, date))],
  };
}

/** @param {Club} club @param {Api.Night} shown */
function dates(club, { date, earlier, later }) {
  const [path, next] = [
    `/clubs/${club.id}/nights`,
    later ?? (date < tonight(club) && tonight(club)),
  ];
  return pager(
    nightName(club, date),
    [t("night.earlier"), earlier ? `${path}/${earlier}` : false],
    [t("night.later"), next && `${path}/${next}`],
  );
}

/** @param {Club} club @param {string} date */
function anotherDate(club, date) {
  const day = el("input", {
    id: "night-date",
    type: "date",
    value: date,
    max: addDays(club.today, 1),
    required: true,
  });
  const form = field(
    t("night.date"),
    day,
    el("button", { class: "button quiet" }, t("night.date.go")),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    go(`/clubs/${club.id}/nights/${day.value}`);
  };
  return fold(t("night.another"), form);
}
