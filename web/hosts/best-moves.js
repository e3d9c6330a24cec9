import { tryOnce } from "../kit/requests/requests.js";
import { t } from "../kit/text/strings.js";
import { isOnDevice } from "./host.js";

/** As in "17 of 18 best moves". A result can do without it, so it is asked for only once.
 * @param {Game} game A finished match. */
export async function bestMoves({ id }) {
  if (isOnDevice(id)) return "";
  const { body } = await tryOnce("GET", `/games/${id}/review`);
  const { best = 0, decisions = 0 } = /** @type {Review | undefined} */ (body)?.seats[0] ?? {};
  return decisions ? t("result.best", { best, count: decisions }) : "";
}
