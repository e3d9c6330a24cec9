/** Puts a failure into words. Every screen that names a cause does so through here. */

import { t } from "../text/strings.js";

/** The cause, and then what comes of it. @param {Cause} cause @param {Key} outcome */
export const because = (cause, outcome) => `${t(`cause.${cause}`)} ${t(outcome)}`;

/** Whether the server is out of reach, and not just taking its time. @param {Trouble | null} [trouble] */
export const isOutage = (trouble) => Boolean(trouble) && trouble !== "busy" && trouble !== "slow";

/** For a request that is still being tried. @param {Trouble} trouble */
export function whyWaiting(trouble) {
  if (trouble === "foreign") return because(trouble, "trouble.reload");
  return because(trouble, isOutage(trouble) ? "trouble.retrying" : "sheet.loading");
}
