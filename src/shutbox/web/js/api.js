/** Talks to the server. Every request is safe to repeat, so a lost one is simply sent again. */

import { boot, sleep } from "./dom.js";
import { reloadAfresh } from "./fresh.js";
import { has, language, t } from "./strings.js";
import { showConnection } from "./views/notice.js";

const PATIENCE = 8000;
const LONGEST_WAIT = 4000;
const LONGEST_ASKED = 60_000;
const PASSING_FAULTS = [408, 429, 502, 503, 504];

/** The server understood, and said no. */
export class Refusal extends Error {
  /** @param {number} status @param {{code: string, detail: string}} body */
  constructor(status, { code, detail }) {
    // The server's own sentence is in English.
    super(
      has(`error.${code}`)
        ? t(`error.${code}`)
        : language === "en"
          ? detail
          : t("error.other", { code }),
    );
    this.status = status;
    this.code = code;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, headers) {
  for (let wait = 250; ; wait = Math.min(wait * 2, LONGEST_WAIT)) {
    const answer = await fetch(`/api${path}`, {
      method,
      headers: { "Content-Type": "application/json", "Shutbox-Page": boot.build, ...headers },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE),
    })
      .then(async (response) => ({ response, body: JSON.parse((await response.text()) || "0") }))
      .catch(() => null);
    if (answer?.body.code === "stale-page") {
      await sleep(wait);
      return reloadAfresh();
    }
    const asked = Number(answer?.response.headers.get("Retry-After")) * 1000;
    const answered =
      answer !== null &&
      (asked > LONGEST_ASKED || !PASSING_FAULTS.includes(answer.response.status));
    showConnection(answered);
    if (answered && answer.response.ok) return answer.body;
    if (answered) throw new Refusal(answer.response.status, answer.body);
    await sleep(asked || wait);
  }
}

/** @param {string} path @param {object} settings */
export async function create(path, settings) {
  // The identity comes first, or a repeat could not be known for the same visitor's.
  await request("POST", "/me");
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  return request("POST", path, settings, { "Idempotency-Key": key });
}

/** What is wrong with a table, or how it would begin. @param {object} settings */
export const tryTable = (settings) =>
  request("GET", `/tables/trial?${new URLSearchParams({ table: JSON.stringify(settings) })}`);

/** @param {string} id */
export const readGame = async (id) => merged([], await request("GET", `/games/${id}`));

/** @param {Game} game */
export const readOn = async (game) =>
  merged(game.events, await request("GET", `/games/${game.id}?after=${game.event_count}`));

/** @param {Game} game @param {Action} action */
export async function act(game, action) {
  const path = `/games/${game.id}/actions?after=${game.event_count}`;
  return merged(game.events, await request("POST", path, { seq: game.seq, ...action }));
}

/** Adds the latest events to those known, keeping only play that has not been undone.
 * @param {GameEvent[]} known @param {Game} latest @returns {Game} */
export function merged(known, latest) {
  let events = [...known];
  latest.events.forEach((event, offset) => {
    const { dice, tiles, back_to } = event;
    const index = latest.event_count - latest.events.length + offset;
    if (dice || tiles) events.push({ ...event, index });
    if (back_to !== undefined) events = events.filter((each) => each.index < back_to);
  });
  return { ...latest, events };
}
