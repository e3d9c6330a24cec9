import { LEVELS } from "../../box/preferences.js";
import { onNewDay } from "../../hosts/days.js";
import { allHeld, isFull, isOnlyCopy } from "../../hosts/device/games.js";
import { onUpload, sendAllUp } from "../../hosts/device/uploads.js";
import {
  card,
  figure,
  figures,
  inColumns,
  link,
  p,
  row,
  slate,
  way,
} from "../../kit/cards/cards.js";
import { el, sleep } from "../../kit/dom.js";
import { request, tryOnce } from "../../kit/requests/requests.js";
import { asked } from "../../kit/screens/address.js";
import { arrive } from "../../kit/screens/router.js";
import { remembered } from "../../kit/storage/remembered.js";
import { format, t } from "../../kit/text/strings.js";
import { watchTurns } from "../../widgets/awaiting.js";
import { cardOfRows } from "../../widgets/card-of-rows.js";
import { puzzlesDeadline, streakDeadline } from "../../widgets/streak.js";
import { calendar } from "./calendar.js";
import { deviceGames, loadBoxNames, serverAnswers, withoutServer } from "./device/on-device.js";
import { storageCard } from "./device/storage-card.js";
import { replaceColumns } from "./in-place.js";
import { challengeRow, isBegun, matchRow, unfinishedRow } from "./rows.js";
import { tableRow } from "./tables.js";
import { trends } from "./trends.js";

const LISTED = 5;
/** Between two tries at a refresh, in milliseconds. */
const PAUSE = 4000;
const COLUMNS = /** @type {const} */ (["level", "played", "won", "best"]);
/** Release 0.1.0 did not mark a lesson, so only this browser can tell its box from a table. */
const unmarkedLesson = remembered("unmarked-lesson", "");

const onlyHere = () => allHeld().filter(isOnlyCopy);

/** Differs whenever the list of these games would. @param {Held[]} games */
const stateOf = (games) => games.map(({ saved }) => `${saved.id} ${saved.seq}`).join();

/** It shows at once, and is drawn again as the device's games reach the server. @returns {Promise<Sheet>} */
export default async function myGames() {
  await loadBoxNames();
  if (!(await serverAnswers())) return withoutServer();
  // Taken before the server is asked, so that a game that goes up meanwhile is not left out.
  let held = onlyHere();
  /** @type {[MyGames, Api.PuzzleProgress]} */
  let [mine, puzzles] = await Promise.all([
    request("GET", "/me/games"),
    request("GET", "/daily/today/puzzles/answers"),
  ]);
  if (mine.unfinished.some((game) => game.online)) watchTurns();
  const [storage, full] = [storageCard(refresh), isFull()];
  function draw() {
    storage.update();
    const [now, past] = summary(mine, puzzles, held);
    const links = [link(t("adviser.link"), "/adviser", true), link(t("me.data"), "/me/data", true)];
    return [
      [full && storage.node, ...now],
      [...past, !full && storage.node, ...links],
    ];
  }

  let [shown, refreshing] = [false, false];
  async function refresh() {
    if (refreshing) return;
    refreshing = true;
    while (shown && stateOf(onlyHere()) !== stateOf(held)) {
      const [games, { body, after }] = [onlyHere(), await tryOnce("GET", "/me/games")];
      if (body) [held, mine] = [games, body];
      else await sleep(after || PAUSE);
      if (body && shown) replaceColumns(draw());
    }
    refreshing = false;
  }

  const columns = draw();
  return {
    title: t("nav.me"),
    content: [inColumns(...columns)],
    start: asked().get("month") ? columns.flat().find(hasCalendar) : undefined,
    whileShown(signal) {
      shown = true;
      signal.addEventListener("abort", () => {
        shown = false;
      });
      onNewDay(mine.today, arrive, signal);
      onUpload(refresh, signal);
      refresh();
      sendAllUp();
    },
  };
}

/** @param {Child} part @returns {part is HTMLElement} */
const hasCalendar = (part) => part instanceof Element && Boolean(part.querySelector(".calendar"));

/** @param {MyGames} mine @param {Api.PuzzleProgress} puzzles @param {Held[]} held */
function summary(mine, puzzles, held) {
  const wanted = asked().get("month") ?? "";
  const month = /^\d{4}-(0[1-9]|1[0-2])$/.test(wanted) ? wanted : mine.today.slice(0, 7);
  const totals = figures(
    figure(format(mine.streak), t("me.streak", { count: mine.streak })),
    figure(format(mine.best_streak), t("me.best")),
    figure(format(mine.boxes_shut), t("me.shut", { count: mine.boxes_shut })),
  );
  const played = mine.matches.length > 0;
  const unfinished = mine.unfinished
    .filter((game) => isBegun(game) && game.id !== unmarkedLesson.get())
    .map(unfinishedRow);
  const any = played || unfinished.length > 0 || mine.tables.length > 0;
  const now = [
    card(
      null,
      totals,
      streakDeadline(mine),
      !played && !mine.tables.length && el("p", { class: "centred" }, t("me.empty")),
      way(t("nav.puzzles"), t("streak.days", { count: puzzles.streak }), "/puzzles"),
      puzzlesDeadline(puzzles),
    ),
    cardOfRows(t("me.unfinished"), unfinished),
    deviceGames(held),
    mine.levels.length > 0 && byLevel(mine),
    trends(mine.matches),
  ];
  const past = [
    cardOfRows(t("me.latest"), mine.matches.slice(0, LISTED).map(matchRow)),
    cardOfRows(t("me.tables"), mine.tables.slice(0, LISTED).map(tableRow)),
    any && link(t("me.all"), "/me/games", true),
    cardOfRows(t("me.challenges"), mine.challenges.map(challengeRow)),
    card(t("me.archive"), p(t("me.archive.about")), ...calendar(mine, month)),
  ];
  return [now, past];
}

/** @param {MyGames} mine */
function byLevel({ levels }) {
  const rows = LEVELS.map((name) => {
    const { played = 0, won = 0, best } = levels.find(({ level }) => level === name) ?? {};
    return row(t(`level.${name}`), format(played), format(won), format(best || "–"));
  });
  const headings = COLUMNS.map((column) => t(`me.column.${column}`));
  const node = slate(t("me.levels"), headings, rows);
  node.append(p(t("me.levels.about")));
  return node;
}
