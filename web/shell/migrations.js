/** Brings what earlier releases stored up to date. The device's games have versions of their own. */

import { migrate } from "../kit/storage/remembered.js";

/** @typedef {Record<string, any>} Stored */

/** The n-th step gives the changes that make version n. */
export const migrateStorage = () =>
  migrate([(stored) => ({ ...withoutLessonId(stored), ...oneSpeed(stored) })]);

/** Release 0.1.0 kept a lesson as `id`, `search` and `conceded`, and 0.2.0 went on writing `id`.
 * @param {Stored} stored */
function withoutLessonId({ lesson, worked }) {
  const { id, conceded = false, ...desk } = lesson ?? {};
  return (
    id && {
      lesson: { ids: [id], ...desk },
      worked: desk.at ? worked : { [id]: { over: conceded, attempts: {} }, ...worked },
      "unmarked-lesson": id,
    }
  );
}

/** Release 0.2.0 had four switches. Whoever needed time to read keeps it, whatever else they chose.
 * @param {Stored} stored */
function oneSpeed({ wait, quick, autoShut, fast }) {
  if (wait) return { speed: "relaxed" };
  if (quick || autoShut || fast) return { speed: "quick" };
  return quick === false ? { speed: "usual" } : {};
}
