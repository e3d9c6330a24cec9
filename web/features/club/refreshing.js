/** Draws a club's screen anew without losing the reader's place. */

import { byId } from "../../kit/dom.js";
import { tryOnce } from "../../kit/requests/requests.js";
import { note } from "../../kit/screens/address.js";
import { arrive } from "../../kit/screens/router.js";

/** @param {Element | null} control */
const nameOf = (control) =>
  control?.id || control?.getAttribute("aria-label") || control?.textContent || "";

/** @param {Element} within */
const typedIn = (within) =>
  [...within.querySelectorAll(/** @type {"input"} */ (".field input"))].filter(
    (each) => each.value !== each.defaultValue,
  );

/** @param {string} [id] Of the control to focus, if not the one that has the focus now. */
export async function drawAnew(id) {
  const old = /** @type {Element} */ (byId("sheet").firstElementChild);
  let [name, top] = [id, /** @type {number | undefined} */ (undefined)];
  function notePlace() {
    if (!old.contains(document.activeElement)) return;
    name = nameOf(document.activeElement);
    top = document.activeElement?.getBoundingClientRect().top;
  }
  if (!id) notePlace();
  // The reader may move on, and type, while the answer is on its way.
  old.addEventListener("focusin", notePlace);
  const { href } = location;
  note({ scrollY });
  await arrive();
  if (location.href !== href) return;
  for (const { id, value } of typedIn(old)) Object.assign(byId(id) ?? {}, { value });
  const controls = byId("sheet").querySelectorAll("a, button, input, select, summary");
  const heir = [...controls].find(
    (each) => nameOf(each) === name && !each.matches("details:not([open]) > div *"),
  );
  if (!(heir instanceof HTMLElement)) return;
  heir.focus({ preventScroll: true });
  // A card above it may have come or gone, and a second tap must not land on something else.
  if (top !== undefined) scrollBy(0, heir.getBoundingClientRect().top - top);
}

/** Whether drawing anew would close a fold, a list or a phone's keyboard. */
const isAtWork = () =>
  byId("sheet").querySelector("details[open], :is(.field input, textarea, select):focus");

/** Gives a look, which draws the screen anew if an answer is no longer the one on show.
 * @param {Record<string, unknown>} shown By path. @param {AbortSignal} signal */
export const lookForNews = (shown, signal) => async () => {
  const outcomes = await Promise.all(Object.keys(shown).map((path) => tryOnce("GET", path)));
  if (signal.aborted) return;
  // The club was deleted or has a new link, which the screen then says.
  if (outcomes.some(({ refusal }) => refusal?.status === 404)) return arrive();
  const latest = outcomes.map(({ body }) => body);
  const isNews = JSON.stringify(latest) !== JSON.stringify(Object.values(shown));
  if (latest.every(Boolean) && isNews && !isAtWork()) await drawAnew();
};
