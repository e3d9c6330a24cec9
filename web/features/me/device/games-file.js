/** The device's games as one file of records, `{"games": […]}`, and from such a file again. */

import { engine } from "../../../hosts/device/engine.js";
import { allHeld, store } from "../../../hosts/device/games.js";
import { datedRecord, moment, summaryOf } from "../../../hosts/device/held-game.js";
import { ifGone, Refusal } from "../../../kit/requests/requests.js";

const LARGEST_FILE_MB = 50;

/** What ends the id of a game that was played on in two places, and so is held twice. */
const FORK = /_fork\d+$/;

/** A game that no longer replays has no record, and is not among those `written`. @param {Held[]} games */
export async function fileOf(games) {
  const entries = [];
  const written = [];
  for (const game of [...games].reverse()) {
    const record = await datedRecord(game).catch(ifGone);
    if (!record) continue;
    const { seed, rematch } = game.saved;
    entries.push({ ...record, device: { seed, rematch, played_at: moment(game.at) } });
    written.push(game);
  }
  const file = new Blob([JSON.stringify({ games: entries })], { type: "application/json" });
  return { file, written };
}

/** Gives how many of the file's games met each fate. @param {File} file */
export async function loadFile(file) {
  const counts = { added: 0, known: 0, damaged: 0, newer: 0, unstored: 0 };
  /** @type {Held[]} */
  const games = [];
  for (const entry of await entriesIn(file)) {
    try {
      games.push(await gameOf(entry));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      counts[error.code === "newer-rules" ? "newer" : "damaged"]++;
    }
  }
  // Nothing is awaited from here on, so no game can be played on between the look and the write.
  const here = new Map(allHeld().map((game) => [game.saved.id, game]));
  for (const game of games.sort((one, other) => other.at - one.at)) {
    const placed = placedAmong(here, game);
    if (!placed) counts.known++;
    else if (counts.unstored || !store(placed)) counts.unstored++;
    else {
      here.set(placed.saved.id, placed);
      counts.added++;
    }
  }
  return counts;
}

/** @param {File} file @returns {Promise<any[]>} */
async function entriesIn(file) {
  if (file.size > LARGEST_FILE_MB * 2 ** 20) throw new Refusal(413, { code: "file-too-large" });
  // Unlike `file.text()`, this reads UTF-16 too.
  const reader = new FileReader();
  await new Promise((done) => Object.assign(reader, { onloadend: done }).readAsText(file));
  try {
    const { games } = JSON.parse(`${reader.result}`);
    if (games.some((/** @type {any} */ entry) => entry?.device)) return games;
  } catch {}
  throw new Refusal(422, { code: "not-a-games-file" });
}

/** @param {any} entry @returns {Promise<Held>} */
async function gameOf(entry) {
  const { id, device, started_at, finished_at } = entry ?? {};
  const times = [device?.played_at, started_at, finished_at ?? started_at].map(Date.parse);
  if (!/^device_\w{1,60}$/.test(id) || times.some(Number.isNaN))
    throw new Refusal(422, { code: "damaged-game" });
  const saved = await engine("restore", entry, device);
  const summary = summaryOf(await engine("view", saved, saved.events.length));
  const [at, startedAt, finishedAt] = times;
  return { saved, at, startedAt, finishedAt: summary.over ? finishedAt : undefined, summary };
}

/**
 * A loaded game under the id that it should have here, or null if it has nothing new. It replaces
 * only an earlier state of itself. A copy that was played on differently stays beside it.
 * @param {Map<string, Held>} here @param {Held} game
 */
function placedAmong(here, game) {
  const first = game.saved.id.replace(FORK, "");
  const copies = [...here.values()].filter(({ saved }) => saved.id.replace(FORK, "") === first);
  if (copies.some((copy) => leadsTo(game, copy))) return null;
  const earlier = copies.find((copy) => leadsTo(copy, game));
  // The server has taken that copy's end as final, and would count another as a second game.
  if (earlier?.sentAs) return null;
  let id = earlier?.saved.id ?? game.saved.id;
  for (let number = 2; !earlier && here.has(id); number++) id = `${first}_fork${number}`;
  return { ...game, saved: { ...game.saved, id } };
}

/** Whether the later is the earlier, perhaps played on. @param {Held} earlier @param {Held} later */
const leadsTo = (earlier, later) => playIn(later).startsWith(playIn(earlier));

/** @param {Held} game */
const playIn = ({ saved }) =>
  [saved.seed, ...saved.events.map((event) => JSON.stringify(event, EVENT_FIELDS))].join();

const EVENT_FIELDS = ["type", "seat", "dice", "tiles"];
