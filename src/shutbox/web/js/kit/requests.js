/** Talks to the server. Every request is safe to repeat, so one that fails is sent again. */

import { reloadInPlace } from "./address.js";
import { boot, sleep } from "./dom.js";
import { showTrouble } from "./notice.js";
import { has, language, t } from "./strings.js";

/** In milliseconds. A longer wait than the last is passed on as a refusal. */
const [PATIENCE, LONGEST_WAIT, LONGEST_ASKED] = [8000, 4000, 60_000];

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

/** The server understood, and said no. */
export class Refusal extends Error {
  /** @param {number} status @param {{code: string, detail: string}} body */
  constructor(status, { code, detail }) {
    const key = `error.${code}`;
    // The server's own sentence is in English.
    const untranslated = language === "en" ? detail : t("error.other", { code });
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

/** @param {string} path @param {object} settings */
export async function create(path, settings) {
  // The identity comes first, or a repeat could not be known for the same visitor's.
  await request("POST", "/me");
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  return request("POST", path, settings, { "Idempotency-Key": key });
}

/** @param {Parameters<typeof tryOnce>} call @param {AbortSignal} [dropped] */
async function untilAnswered(call, dropped) {
  for (let wait = 250; ; wait = Math.min(wait * 2, LONGEST_WAIT)) {
    const { trouble = null, after, refusal, body } = await tryOnce(...call);
    if (trouble) dropped?.throwIfAborted();
    showTrouble(trouble);
    if (refusal) throw refusal;
    if (!trouble) return body;
    await sleep(after || wait);
    dropped?.throwIfAborted();
  }
}

/**
 * @param {string} method @param {string} path @param {object} [sent]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<{trouble?: Trouble, after?: number, refusal?: Refusal, body?: unknown}>}
 */
export async function tryOnce(method, path, sent, headers) {
  const answer = await fetch(`/api${path}`, {
    method,
    headers: { "Content-Type": "application/json", "Shutbox-Page": boot.build, ...headers },
    body: sent && JSON.stringify(sent),
    // The API never redirects, so whatever does is a sign-in page or the like.
    redirect: "manual",
    signal: AbortSignal.timeout(PATIENCE),
  })
    .then(async (response) => ({ response, body: parsed(await response.text()) }))
    .catch(() => null);
  if (!answer) return { trouble: "offline" };

  const { ok, status } = answer.response;
  const after = Number(answer.response.headers.get("Retry-After")) * 1000;
  const body = TOO_LARGE.includes(status) ? { code: "too-large" } : answer.body;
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
