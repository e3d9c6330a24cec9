import { reporting } from "../kit/forms/forms.js";
import { request } from "../kit/requests/requests.js";

/**
 * Sends changes of settings one at a time, so that on a bad line the last one still wins.
 * @param {string} path @param {HTMLElement} line
 * @param {(latest: any) => unknown} show Is given the answer, unless another change is still to come.
 */
export function changesTo(path, line, show) {
  let [earlier, unanswered] = [Promise.resolve(), 0];
  return {
    areUnderWay: () => unanswered > 0,
    /** @param {object} body */
    change(body) {
      unanswered++;
      const send = reporting(line, async () => {
        const latest = await request("PATCH", path, body).finally(() => unanswered--);
        if (!unanswered) await show(latest);
      });
      earlier = earlier.then(send);
    },
  };
}
