/** The time to the next Daily. Only the server says when it has come. */

import { link, p } from "../../kit/cards/cards.js";
import { el, setText } from "../../kit/dom.js";
import { request } from "../../kit/requests/requests.js";
import { localTime } from "../../kit/text/notation.js";
import { t } from "../../kit/text/strings.js";

/** @param {Challenge} today */
export function countdown(today) {
  const left = el("b", { role: "timer" });
  const at = t("board.next.at", { time: localTime(today.ends_at, { timeStyle: "short" }) });
  const node = el("p", {}, left, " ", at);
  /** @param {Challenge} word When the day ends, by this device's clock, however wrong that is. */
  const deadlineBy = (word) => Date.now() + Date.parse(word.ends_at) - Date.parse(word.now);
  let deadline = deadlineBy(today);

  async function tick() {
    if (Date.now() >= deadline) {
      const latest = await request("GET", "/daily/today");
      if (latest.day !== today.day) {
        node.replaceWith(p(t("daily.ready")), link(t("board.play.today"), "/daily"));
        return;
      }
      deadline = deadlineBy(latest);
    }
    const seconds = Math.ceil((deadline - Date.now()) / 1000);
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    const clock = parts.map((part) => `${Math.floor(part)}`.padStart(2, "0")).join(":");
    setText(left, t("board.next", { left: clock }));
    setTimeout(() => node.isConnected && tick(), 1000);
  }

  tick();
  return node;
}
