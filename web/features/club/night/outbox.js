/**
 * A keeper's entries, which stay in the browser until the server has them. Each says what its cell
 * held when it was made, so the server refuses one that would overwrite a later change.
 */

import { unsentEntries } from "../../../hosts/bookmarks.js";
import { sleep } from "../../../kit/dom.js";
import { tryOnce } from "../../../kit/requests/requests.js";
import { showNotice } from "../../../kit/screens/notice.js";
import { t } from "../../../kit/text/strings.js";
import { meIn } from "../parts.js";

/** @typedef {import("../parts.js").Club} Club */

/** In milliseconds. */
const BETWEEN_TRIES = 3000;

/** Each is called when the entries change. After an answer it is given the club's link and, unless
 * the entry was refused, the night.
 * @type {Set<(night?: Api.Night, link?: string) => unknown>} */
export const watchers = new Set();

export const sending = { busy: false, stuck: false };

/** @param {Club} club */
export const entriesOf = (club) =>
  unsentEntries.get().filter(({ link, keeper }) => link === club.id || keeper === meIn(club)?.id);

/** @param {Club} club @param {Omit<NightEntry, "link" | "keeper" | "key">} entry */
export function enter(club, entry) {
  const key = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const whole = { ...entry, link: club.id, keeper: meIn(club)?.id ?? "", key };
  unsentEntries.set([
    ...unsentEntries.get().filter((each) => !(each.refusal && sameCell(each, whole))),
    whole,
  ]);
  tell();
  sendEntries();
}

/** @param {NightEntry} entry */
export function discard(entry) {
  replace(entry, []);
  tell();
}

/** Sends the waiting entries in order, and tries each again until it is answered. */
export async function sendEntries() {
  if (sending.busy) return;
  sending.busy = true;
  for (let next = firstUnsent(); next; next = firstUnsent()) {
    const wait = await send(next);
    if (sending.stuck !== Boolean(wait)) {
      sending.stuck = Boolean(wait);
      tell();
    }
    if (wait) await sleep(wait);
  }
  sending.busy = false;
}

/** The link that a member's club has now. Null if they are no longer in it, and undefined if the
 * server doesn't answer.
 * @param {string} member */
export async function presentLink(member) {
  /** @type {{body?: MyGames}} */
  const { body } = await tryOnce("GET", "/me/games");
  return body && (body.clubs.find((club) => club.member === member)?.id ?? null);
}

const firstUnsent = () => unsentEntries.get().find((entry) => !entry.refusal);

/** @param {NightEntry} one @param {NightEntry} other */
const sameCell = (one, other) =>
  one.date === other.date && one.member === other.member && one.box?.round === other.box?.round;

/** @param {NightEntry} entry @param {NightEntry[]} by */
const replace = ({ key }, by) =>
  unsentEntries.set(unsentEntries.get().flatMap((each) => (each.key === key ? by : each)));

/** @param {Api.Night} [night] @param {string} [link] */
function tell(night, link) {
  for (const watcher of watchers) watcher(night, link);
}

/** Gives how long to wait before trying again, or 0. @param {NightEntry} entry */
async function send(entry) {
  const { link, date, member, box, present, key } = entry;
  const night = `/clubs/${link}/nights/${date}`;
  const path = box ? `${night}/boxes/${member}/${box.round}` : `${night}/players/${member}`;
  const sent = box ? { penalty: box.penalty, was: box.was } : { present };
  const { trouble, after, refusal, body } = await tryOnce("PUT", path, sent, {
    "Idempotency-Key": key,
  });
  if (trouble || refusal?.status === 429) return after || BETWEEN_TRIES;
  const moved = refusal?.code === "no-such-club" ? await presentLink(entry.keeper) : link;
  if (moved === undefined) return BETWEEN_TRIES;
  if (moved && moved !== link) replace(entry, [{ ...entry, link: moved }]);
  else if (refusal) {
    // A refused box is kept for the keeper to settle, unless a later entry replaces it or the club is gone.
    const superseded = unsentEntries
      .get()
      .some((each) => each.key !== key && sameCell(each, entry));
    const { code, message } = refusal;
    const kept = box && moved && !superseded;
    replace(entry, kept ? [{ ...entry, refusal: { code, message } }] : []);
    if (!kept || !watchers.size) showNotice(`${t("night.not-taken")} ${message}`);
  } else replace(entry, []);
  tell(body, link);
  return 0;
}
