/** Shows a club's night and season to a room. It only reads, so it needs no identity. */

import { card, link, p } from "../../kit/cards/cards.js";
import { changed, el } from "../../kit/dom.js";
import { keepLooking } from "../../kit/polling.js";
import { request, tryOnce } from "../../kit/requests/requests.js";
import { showTrouble } from "../../kit/screens/notice.js";
import { setFittedText } from "../../kit/text/fitting.js";
import { decimal } from "../../kit/text/notation.js";
import { format, isolated, t } from "../../kit/text/strings.js";
import { stayAwake } from "../../widgets/room.js";
import { nameOf, nightName, tonight } from "./parts.js";

/** @typedef {import("./parts.js").Club} Club */
/** @typedef {import("./parts.js").Person & {rank: number | null, figure: string}} Line */

const ASKED_EVERY = 4000;
const [IN_A_COLUMN, MOST_SHOWN] = [15, 30];

/** @param {string} id @returns {Promise<Sheet>} */
export default async function tv(id) {
  const path = `/clubs/${id}`;
  const screen = el("div", { id: "club-tv", class: "for-a-room" });
  /** @param {(path: string) => Promise<any>} get */
  async function read(get) {
    /** @type {[Club, Api.Season]} */
    const [club, season] = await Promise.all([get(path), get(`${path}/season`)]);
    /** @type {Api.Night} */
    let night = await get(`${path}/nights/${tonight(club)}`);
    // Between nights it shows the last one. A keeper's clock may be ahead of the television's, too.
    const other = night.later ?? night.earlier;
    if (!night.sheet.length && other) night = await get(`${path}/nights/${other}`);
    if (changed(screen, JSON.stringify([club, season, night])))
      screen.replaceChildren(...furniture(club, season, night));
    return club;
  }

  /** @param {AbortSignal} signal */
  async function look(signal) {
    /** @type {Partial<import("../../kit/requests/requests.js").Outcome>} */
    let failed = {};
    await read((each) => tryOnce("GET", each).then((got) => got.body ?? Promise.reject(got))).catch(
      (outcome) => {
        if (outcome instanceof Error) throw outcome;
        failed = outcome;
      },
    );
    if (signal.aborted) return;
    showTrouble(failed.trouble ?? null);
    if (failed.refusal && changed(screen, "gone"))
      screen.replaceChildren(
        card(null, p(failed.refusal.message), link(t("club.tv.another"), "/tv")),
      );
  }

  const { name } = await read((each) => request("GET", each));
  return {
    title: isolated(name),
    content: [screen],
    whileShown(signal) {
      stayAwake(signal);
      keepLooking(() => look(signal), ASKED_EVERY, signal);
    },
  };
}

/** @param {Club} club @param {Api.Season} season @param {Api.Night} night */
function furniture(club, season, night) {
  const yetToPlay = night.sheet.filter((row) => !row.penalties.length);
  return [
    el("p", { class: "club-name", "aria-hidden": "true" }, isolated(club.name)),
    board(club, nightName(club, night.date), t("club.tv.mean"), [
      ...night.standings.map((row) => ({ ...row, figure: decimal(row.mean) })),
      ...yetToPlay.map((row) => ({ ...row, rank: null, figure: "" })),
    ]),
    board(
      club,
      t("season.number", { number: season.number }),
      t("club.tv.points"),
      season.standings.map((row) => ({ ...row, figure: format(row.points) })),
    ),
  ];
}

/** A long name gets smaller letters and a second line, and the others keep their size.
 * @param {Club} club @param {Line} line */
function fittedName(club, line) {
  const name = el("bdi", { translate: "no" });
  setFittedText(name, nameOf(club, line));
  return name;
}

/** @param {Club} club @param {string} title @param {string} unit @param {Line[]} lines */
function board(club, title, unit, lines) {
  const items = lines
    .slice(0, MOST_SHOWN)
    .map((line) =>
      el(
        "li",
        { class: line.rank === 1 && "first" },
        el("i", {}, format(line.rank ?? "–")),
        " ",
        fittedName(club, line),
        " ",
        el("b", {}, line.figure),
      ),
    );
  const list = el("ul", {}, ...items);
  const columns = items.length > IN_A_COLUMN ? 2 : 1;
  list.style.setProperty("--columns", `${columns}`);
  list.style.setProperty("--rows", `${Math.max(Math.ceil(items.length / columns), 7)}`);
  // One column shrinks to fit its longest name. Two are as small as a room can read.
  const letters = Math.max(11, ...lines.map((line) => line.name.length));
  list.style.setProperty("--ems", `${columns > 1 ? 22 : 4.4 + 0.6 * letters}`);
  const more =
    lines.length > MOST_SHOWN ? ` ${t("club.tv.more", { count: lines.length - MOST_SHOWN })}` : "";
  return el(
    "section",
    { class: "slate" },
    el("h2", {}, title),
    list,
    p(items.length ? unit + more : t("night.nobody")),
  );
}
