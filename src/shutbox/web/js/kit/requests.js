/** Talks to the server. Every request is safe to repeat, so a lost one is simply sent again. */

import { boot, sleep } from "./dom.js";
import { showConnection } from "./notice.js";
import { has, language, t } from "./strings.js";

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

/** Settles once every change that was sent has had its answer. @type {Promise<unknown>} */
let changes = Promise.resolve();
export const allAnswered = () => changes;

/** @type {typeof repeat} */
export function request(method, ...rest) {
  const answer = repeat(method, ...rest);
  if (method !== "GET") changes = Promise.allSettled([changes, answer]).then(() => {});
  return answer;
}

/** @param {string} method @param {string} path @param {object} [body] @param {Record<string, string>} [headers] @returns {Promise<any>} */
async function repeat(method, path, body, headers) {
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

/** Loads the page anew from the server, past the service worker's copy. Never returns. */
export async function reloadAfresh() {
  try {
    await (await caches.open("shutbox")).delete("/");
  } catch {}
  location.reload();
  return new Promise(() => {});
}
