/** A television with nothing to show yet. It shows a code, and waits for a player to enter it. */

import { card, p } from "../../kit/cards/cards.js";
import { el, setText, sleep } from "../../kit/dom.js";
import { ifGone, request } from "../../kit/requests/requests.js";
import { fail, go } from "../../kit/screens/router.js";
import { remembered } from "../../kit/storage/remembered.js";
import { t } from "../../kit/text/strings.js";
import { inHalves, stayAwake } from "../../widgets/room.js";

/** In milliseconds. */
const ASKED_EVERY = 2000;

/** This screen's id on the server, so that a reload shows the same code. */
const ownId = remembered("television", "");

/** A new one takes the place of one that has expired. @returns {Promise<Api.Television>} */
async function latest() {
  const known = ownId.get() && (await request("GET", `/televisions/${ownId.get()}`).catch(ifGone));
  const television = known || (await request("POST", "/televisions"));
  ownId.set(television.id);
  return television;
}

/** @param {Api.Television} television */
const given = ({ game, club, projector }) =>
  (game && `/games/${game}`) ||
  (club && `/clubs/${club}`) ||
  (projector && `/projectors/${projector}`);

/** @returns {Promise<Sheet>} */
export default async function showCode() {
  let television = await latest();
  const code = el("p", { class: "plate", translate: "no", "aria-live": "polite" });

  /** @param {AbortSignal} signal */
  async function waitForTable(signal) {
    stayAwake(signal);
    while (!given(television)) {
      setText(code, inHalves(television.code));
      await sleep(ASKED_EVERY);
      if (!signal.aborted) television = await latest();
      if (signal.aborted) return;
    }
    ownId.set("");
    go(`${given(television)}/tv`);
  }

  const how = p(t("tv.code.about", { link: t("television") }));
  return {
    title: t("television"),
    content: [el("div", { id: "tv", class: "for-a-room" }, card(t("tv.code"), code, how))],
    whileShown: (signal) =>
      waitForTable(signal).catch((error) => (signal.aborted ? undefined : fail(error))),
  };
}
