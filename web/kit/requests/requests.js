/** Talks to the server. Every request is safe to repeat, so one that fails is sent again. */

import { boot } from "../boot.js";
import { sleep } from "../dom.js";
import { reloadInPlace } from "../screens/address.js";
import { showTrouble } from "../screens/notice.js";
import { has, language, t } from "../text/strings.js";
import { because, isOutage } from "./causes.js";
import { meansNoServer } from "./no-server.js";

/** In milliseconds: the wait for an answer, the longest pause between tries, and the longest
 * Retry-After that is waited out. A 429 that asks for more is passed on as a refusal. */
const [PATIENCE, LONGEST_WAIT, LONGEST_ASKED] = [8000, 4000, 60_000];

/** The wait for an answer where the device can stand in, and before a request is said to be slow. */
const [BRIEF, UNREMARKED] = [3000, 1500];

/** The statuses that may be gone at the next try. @type {Record<number, Trouble>} */
const PASSING = { 408: "offline", 429: "busy", 500: "fault" };
const TOO_LARGE = [413, 414, 431];

/** @typedef {{trouble?: Trouble, after?: number, refusal?: Refusal, body?: any}} Outcome */

/** A host understood, and said no. */
export class Refusal extends Error {
  /** @param {number} status @param {{code: string, detail?: string}} body @param {Cause} [cause] */
  constructor(status, { code, detail }, cause) {
    const key = `error.${code}`;
    // The server's own sentence is in English, and the device has none.
    const untranslated = (language === "en" && detail) || t("error.other", { code });
    super(has(key) ? (cause ? because(cause, key) : t(key)) : untranslated);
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

/** Rises when another game is put on the table. Older requests go on, but show no more notices. */
let generation = 0;

export function waitQuietly() {
  generation++;
  showTrouble(null);
}

export const connection = {
  /** Whether the latest request failed to reach the server. */
  lost: !boot.hasApi,
  /** Why the last one that failed did so. */
  cause: /** @type {Trouble} */ ("offline"),
};

/**
 * Asks once, and gives nothing if the server is out of reach.
 * @param {string} method @param {string} path @param {object} [sent] @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export async function ifInReach(method, path, sent, headers) {
  const tell = remarkOnWait();
  const { trouble, refusal, body } = await tryOnce(method, path, sent, headers, BRIEF);
  tell(null);
  if (refusal) throw refusal;
  return trouble && !isOutage(trouble) ? insist(method, path, sent, headers) : body;
}

/** Whether the server answers. The request is one that costs it nothing. */
export const isInReach = async () => Boolean(await ifInReach("GET", "/variants"));

/** Settles once every change that was sent has had its answer. @type {Promise<unknown>} */
let changes = Promise.resolve();
export const allAnswered = () => changes;

/** A read is given up with its screen. @param {Parameters<typeof tryOnce>} call @returns {Promise<any>} */
export const request = (...call) =>
  call[0] === "GET" ? untilAnswered(call, reading.signal) : insist(...call);

/** Asks until it is answered, whatever the screen. @param {Parameters<typeof tryOnce>} call @returns {Promise<any>} */
export function insist(...call) {
  const answer = untilAnswered(call);
  changes = Promise.allSettled([changes, answer]).then(() => {});
  return answer;
}

/** @param {Parameters<typeof tryOnce>} call @param {AbortSignal} [dropped] */
async function untilAnswered(call, dropped) {
  const tell = remarkOnWait(dropped);
  for (let wait = 250; ; wait = Math.min(wait * 2, LONGEST_WAIT)) {
    const { trouble = null, after, refusal, body } = await tryOnce(...call);
    tell(trouble);
    if (trouble) dropped?.throwIfAborted();
    if (refusal) throw refusal;
    if (!trouble) return body;
    await sleep(after || wait);
    dropped?.throwIfAborted();
  }
}

/**
 * Says that a request is slow, unless the function that it gives is first told what came of it.
 * @param {AbortSignal} [dropped]
 */
function remarkOnWait(dropped) {
  const [began, overdue] = [generation, AbortSignal.timeout(UNREMARKED)];
  let told = false;
  /** @param {Trouble | null} trouble */
  function tell(trouble) {
    overdue.onabort = null;
    // A request that never had to wait must not clear another request's notice.
    told ||= Boolean(trouble);
    if (told && (dropped ? !dropped.aborted : began === generation)) showTrouble(trouble);
  }
  overdue.onabort = () => tell(connection.lost ? connection.cause : "slow");
  return tell;
}

/**
 * @param {string} method @param {string} path @param {object} [sent]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<Outcome>}
 */
export async function tryOnce(method, path, sent, headers, patience = PATIENCE) {
  if (!boot.hasApi) return { trouble: "offline" };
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
  connection.lost = isOutage(outcome.trouble);
  if (outcome.trouble && connection.lost) connection.cause = outcome.trouble;
  return outcome;
}

/** @param {Response} response @param {any} said @returns {Promise<Outcome>} */
async function outcomeOf({ ok, status, headers }, said) {
  const after = Number(headers.get("Retry-After")) * 1000;
  const body = TOO_LARGE.includes(status) ? { code: "too-large" } : said;
  if (body?.code === "stale-page") return reloadInPlace();
  // The visitor's identity is being joined or deleted, which takes only moments.
  const trouble =
    body?.code === "identity-busy" ? "slow" : meansNoServer(status) ? "away" : PASSING[status];
  if (trouble && !(status === 429 && after > LONGEST_ASKED && body?.code)) {
    return { trouble, after: Math.min(after, LONGEST_ASKED) };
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
