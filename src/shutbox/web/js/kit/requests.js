/** Talks to the server. Every request is safe to repeat, so one that fails is sent again. */

import { reloadInPlace } from "./address.js";
import { boot, sleep } from "./dom.js";
import { showTrouble } from "./notice.js";
import { has, language, t } from "./strings.js";

/** In milliseconds. A longer wait than the last is passed on as a refusal. */
const [PATIENCE, LONGEST_WAIT, LONGEST_ASKED] = [8000, 4000, 60_000];

/** The patience where the device can stand in, and until a server that was missed is said to be. */
const [BRIEF, SUSPECT] = [3000, 1000];

/** The statuses that may be gone at the next try. @type {Record<number, Trouble>} */
const PASSING = {
  408: "offline",
  429: "busy",
  500: "fault",
  502: "away",
  503: "away",
  504: "away",
};
const TOO_LARGE = [413, 414, 431];

/** @typedef {{trouble?: Trouble, after?: number, refusal?: Refusal, body?: any}} Outcome */

/** A host understood, and said no. */
export class Refusal extends Error {
  /** @param {number} status @param {{code: string, detail?: string}} body */
  constructor(status, { code, detail }) {
    const key = `error.${code}`;
    // The server's own sentence is in English, and the device has none.
    const untranslated = (language === "en" && detail) || t("error.other", { code });
    super(has(key) ? t(key) : untranslated);
    this.status = status;
    this.code = code;
  }
}

/** Gives null for a thing that the server refuses for good: it is gone, or is another's. @param {unknown} error */
export function ifGone(error) {
  if (error instanceof Refusal && error.status !== 429) return null;
  throw error;
}

/** Ends when the screen changes: what was being read for it is not worth asking for again. */
let reading = new AbortController();

export function dropReads() {
  reading.abort();
  reading = new AbortController();
  showTrouble(null);
}

/** Only the requests made since the table last changed games say what holds them up. */
let generation = 0;

export function waitQuietly() {
  generation++;
  showTrouble(null);
}

export const connection = {
  /** Whether the latest request failed to reach the server. */
  lost: Boolean(boot.site),
};

/**
 * Asks once, and gives nothing if the server is out of reach.
 * @param {string} method @param {string} path @param {object} [sent] @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export async function ifInReach(method, path, sent, headers) {
  const { trouble, refusal, body } = await tryOnce(method, path, sent, headers, BRIEF);
  if (refusal) throw refusal;
  return trouble === "busy" ? request(method, path, sent, headers) : body;
}

/** By a request that costs the server nothing. */
export const isInReach = async () => Boolean(await ifInReach("GET", "/variants"));

/** Settles once every change that was sent has had its answer. @type {Promise<unknown>} */
let changes = Promise.resolve();
export const allAnswered = () => changes;

/** @param {Parameters<typeof tryOnce>} call @returns {Promise<any>} */
export function request(...call) {
  if (call[0] === "GET") return untilAnswered(call, reading.signal);
  const answer = untilAnswered(call);
  changes = Promise.allSettled([changes, answer]).then(() => {});
  return answer;
}

/** By this header the server knows a repeat, from a visitor who has an identity already. */
export const newKey = () => ({
  "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-"),
});

/** @param {string} path @param {object} settings */
export async function create(path, settings, key = newKey()) {
  await request("POST", "/me");
  return request("POST", path, settings, key);
}

/** Gives nothing if the server is out of reach. @param {string} path @param {object} settings */
export async function createIfInReach(path, settings, key = newKey()) {
  // Twice, since the thing may have been made though its answer was lost.
  const ask = () => ifInReach("POST", path, settings, key);
  return (await ifInReach("POST", "/me")) && ((await ask()) ?? ask());
}

/** @param {Parameters<typeof tryOnce>} call @param {AbortSignal} [dropped] */
async function untilAnswered(call, dropped) {
  const began = generation;
  /** @param {Trouble | null} trouble */
  const tell = (trouble) =>
    (dropped ? !dropped.aborted : began === generation) && showTrouble(trouble);
  const suspicion = AbortSignal.timeout(SUSPECT);
  suspicion.onabort = connection.lost ? () => tell("offline") : null;
  for (let wait = 250; ; wait = Math.min(wait * 2, LONGEST_WAIT)) {
    const { trouble = null, after, refusal, body } = await tryOnce(...call);
    suspicion.onabort = null;
    if (trouble) dropped?.throwIfAborted();
    tell(trouble);
    if (refusal) throw refusal;
    if (!trouble) return body;
    await sleep(after || wait);
    dropped?.throwIfAborted();
  }
}

/**
 * @param {string} method @param {string} path @param {object} [sent]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<Outcome>}
 */
export async function tryOnce(method, path, sent, headers, patience = PATIENCE) {
  if (boot.site) return { trouble: "offline" };
  const answer = await fetch(`/api${path}`, {
    method,
    headers: { "Content-Type": "application/json", "Shutbox-Page": boot.build, ...headers },
    body: sent && JSON.stringify(sent),
    // The API never redirects, so whatever does is a sign-in page or the like.
    redirect: "manual",
    signal: AbortSignal.timeout(patience),
  })
    .then(async (response) => ({ response, body: parsed(await response.text()) }))
    .catch(() => null);
  /** @type {Outcome} */
  const outcome = answer ? await outcomeOf(answer.response, answer.body) : { trouble: "offline" };
  connection.lost = Boolean(outcome.trouble) && outcome.trouble !== "busy";
  return outcome;
}

/** @param {Response} response @param {any} said @returns {Promise<Outcome>} */
async function outcomeOf({ ok, status, headers }, said) {
  const after = Number(headers.get("Retry-After")) * 1000;
  const body = TOO_LARGE.includes(status) ? { code: "too-large" } : said;
  if (body?.code === "stale-page") return reloadInPlace();
  if (PASSING[status] && !(status === 429 && after > LONGEST_ASKED && body?.code)) {
    return { trouble: PASSING[status], after: Math.min(after, LONGEST_ASKED) };
  }
  if (ok && (body || status === 204)) return { body };
  return body?.code ? { refusal: new Refusal(status, body) } : { trouble: "foreign" };
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
