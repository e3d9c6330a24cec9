/** Makes things on the server that belong to the visitor, and makes each only once. */

import { remembered } from "../storage/remembered.js";
import { ifGone, ifInReach, insist, Refusal } from "./requests.js";

/** In milliseconds: how long asking for the same thing counts as asking again. */
const KEY_KEPT = 24 * 3600_000;

/** What was asked for with no answer. It may have been made all the same, so its key is used again. */
const unanswered = remembered(
  "unanswered",
  /** @type {{asked: string, key: string, at: number}[]} */ ([]),
);

/** Unknown until an identity has been asked for. @type {boolean | undefined} */
let keepsCookies;

/**
 * Gets an identity, without which the server can't know a repeat. Refused if cookies are blocked.
 * @param {typeof insist} ask @returns {Promise<boolean>} False if `ask` gave up on the server.
 */
export async function identify(ask = insist) {
  if (keepsCookies !== false && !(await ask("POST", "/me"))) return false;
  if (keepsCookies === undefined) {
    // Only the server can say whether its cookie comes back.
    const profile = await ask("GET", "/me").catch(ifGone);
    if (profile === undefined) return false;
    keepsCookies = Boolean(profile);
  }
  if (keepsCookies) return true;
  throw new Refusal(403, { code: "no-cookies" }, "cookies");
}

/** @param {string} path @param {object} settings @param {typeof insist} ask @returns {Promise<any>} */
export async function create(path, settings, ask = insist) {
  if (!(await identify(ask))) return;
  const asked = path + JSON.stringify(settings);
  const recent = () => unanswered.get().filter(({ at }) => Date.now() - at < KEY_KEPT);
  const others = () => recent().filter((each) => each.asked !== asked);
  const earlier = recent().find((each) => each.asked === asked);
  const key = earlier?.key ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  unanswered.set([...others(), { asked, key, at: Date.now() }]);
  const send = () => ask("POST", path, settings, { "Idempotency-Key": key });
  // Twice, since it may be only the answer that was lost.
  const made = (await send()) ?? (await send());
  if (made) unanswered.set(others());
  // An old key may bring back a game that was played meanwhile, from My games. Then make a new one.
  return earlier && made?.seq ? create(path, settings, ask) : made;
}

/** Gives nothing if the server is out of reach. @param {string} path @param {object} settings */
export const createIfInReach = (path, settings) => create(path, settings, ifInReach);
