/** The slate at a table. Short of room, it shows whose turn it is, the leader and you. */

import { state, update } from "../../../box/sitting.js";
import { columnsOf } from "../../../game/rounds.js";
import { ranked } from "../../../game/seats/standings.js";
import { traitsOf } from "../../../game/traits.js";
import { grid } from "../../../kit/cards/cards.js";
import { changed, el } from "../../../kit/dom.js";
import { oneTo } from "../../../kit/numbers.js";
import { format, t } from "../../../kit/text/strings.js";
import { aimOf, nameTag } from "../../../widgets/name-tag.js";
import { boxesAt, crowd, sides } from "../sides.js";
import { awaySeats } from "../stand-ins.js";
import { columnHeading, scoredIn, scoreHeading, seatRow, tally, whichIsBetter } from "./tally.js";

/** @typedef {import("./tally.js").Column} Column */

const MOST_COLUMNS = 4;
/** In ems. A narrow slate gives up some rounds, rather than its names. */
const ROOM_FOR_NAMES = 6.5;
const roomy = matchMedia("(min-height: 50rem)");
const beside = matchMedia("(min-aspect-ratio: 4 / 3)");
const tallEnough = matchMedia("(min-height: 24rem)");
const upright = matchMedia("(min-height: 38rem)");

// Turning a phone changes how many seats there is room for.
for (const query of [roomy, beside, tallEnough, upright])
  query.addEventListener("change", () => state.sitting && update(state.sitting));

export const slate = el("div", { id: "scores", class: "slate" });

/** The places of the slate's columns, the first to be given up first. @type {number[]} */
let spare = [];

// In the next frame, as fitting may itself change the slate's height.
new ResizeObserver(() => requestAnimationFrame(fit)).observe(slate);

/** @param {Sitting} sitting @param {Scene} scene */
export function drawScores({ game, shown, passed }, scene) {
  slate.hidden = boxesAt(game, scene) === crowd;
  const room = roomForSeats(game, scene);
  const playing = scene.phase === "result" ? undefined : scene.seat;
  const lingers = passed < shown && Boolean(scene.last);
  if (
    !changed(slate, `${game.id} ${game.seq} ${shown} ${lingers} ${scene.round} ${playing} ${room}`)
  )
    return;

  const rows = ranked(tally(game, shown));
  const order = rows.map((row) => row.seat);
  const mine = order.filter((seat) => game.seats[seat].mine);
  const chosen = [...new Set([playing ?? order[0], order[0], ...mine, ...order])].slice(0, room);
  // Rows keep their places until the end, when they become a ranking.
  if (playing !== undefined) rows.sort((a, b) => a.seat - b.seat);
  const { boxes } = traitsOf(game);
  // While an ended box is in view, the next round must not push its score off the slate.
  const wanted = boxes === "fresh" ? byWorth(game, lingers ? shown - 1 : shown) : [];
  const columns = [...wanted].sort(
    (a, b) => a.round - b.round || (a.play_off ?? 0) - (b.play_off ?? 0),
  );
  spare = wanted.map((column) => columns.indexOf(column) + 1).reverse();

  const lines = rows
    .filter((row) => chosen.includes(row.seat))
    .map((row) => {
      const cells = columns.map((column) => scoredIn(row, column));
      if (boxes === "shared") cells.push(aimOf(row.seat));
      return seatRow(game, row, playing, ...cells, format(row.score));
    });
  const more = el(
    "a",
    { href: `/games/${game.id}/scores` },
    room && rows.length > room
      ? t("table.scores", { count: rows.length })
      : `${t("slate.caption")} ›`,
  );
  const headings = [
    more,
    ...(boxes === "shared" ? [t("aim.title")] : columns.map(columnHeading)),
    // A short tray has no room to say whose throw it is.
    ...(room
      ? [scoreHeading(game, shown)]
      : [nameTag(game, scene.seat), t("scores.round", { first: scene.round })]),
  ];
  const focused = slate.contains(document.activeElement);
  slate.replaceChildren(grid(room ? whichIsBetter(game, shown) : null, headings, lines));
  slate.children[0].ariaLabel = t("slate.caption");
  fit();
  if (focused) more.focus();
}

/** @param {Game} game @param {Scene} scene */
function roomForSeats(game, scene) {
  // Upright, four sides need the room, and show as much.
  if (boxesAt(game, scene) === sides && !roomy.matches && !beside.matches) return 0;
  // A result needs less of the box than tiles and dice do.
  const fourFit = beside.matches ? tallEnough.matches : upright.matches && scene.phase === "result";
  const rows = roomy.matches ? 6 : fourFit ? 4 : 3;
  return awaySeats(game).length ? rows - 1 : rows;
}

/** This round, its latest play-off, what came before, and then rounds to come.
 * @param {Game} game @param {number} shown @returns {Column[]} */
function byWorth(game, shown) {
  const past = columnsOf(game, shown).reverse();
  const now = past.find((column) => !column.play_off) ?? { round: 1 };
  const toCome = oneTo(game.result ? 0 : (game.rounds ?? MOST_COLUMNS)).slice(now.round);
  return [...new Set([now, ...past, ...toCome.map((round) => ({ round }))])].slice(0, MOST_COLUMNS);
}

function fit() {
  const lines = [...slate.querySelectorAll("tr")];
  if (!lines.length || !slate.clientWidth) return;
  const needed = ROOM_FOR_NAMES * Number.parseFloat(getComputedStyle(slate).fontSize);
  /** @param {number} place @param {boolean} hidden */
  const hide = (place, hidden) => {
    for (const line of lines) line.cells[place].hidden = hidden;
  };
  for (const place of spare) hide(place, false);
  for (const place of spare) hide(place, lines[0].cells[0].offsetWidth < needed);
}
