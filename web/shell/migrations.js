/** Brings what earlier releases stored up to date. The device's games have versions of their own. */

import { boot } from "../kit/boot.js";
import { inheritShared, remembered, storedVersion } from "../kit/storage/remembered.js";

/** The n-th makes version n. Where the storage is full, it runs again at the next start. */
const STEPS = [
  () => {
    if (boot.onePage) inheritShared();
    dropLessonId();
  },
];

export function migrateStorage() {
  for (const step of STEPS.slice(storedVersion())) step();
}

/** Release 0.1.0 kept a lesson as `id`, `search` and `conceded`, and 0.2.0 went on writing `id`. */
function dropLessonId() {
  const lesson = remembered("lesson", /** @type {Record<string, any>} */ ({}));
  const { id, conceded = false, ...desk } = lesson.get();
  if (!id) return;
  const worked = remembered("worked", {});
  if (!desk.at) worked.set({ [id]: { over: conceded, attempts: {} }, ...worked.get() });
  remembered("unmarked-lesson", "").set(id);
  lesson.set({ ids: [id], ...desk });
}
