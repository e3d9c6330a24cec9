/** A strip above every other screen, for someone who has a seat in a lobby and has wandered off. */

import { state, views } from "../../box/sitting.js";
import { isSeated } from "../../game/seats/seated.js";
import { awaited } from "../../hosts/bookmarks.js";
import { follow } from "../../hosts/follow.js";
import { announce } from "../../kit/announcer.js";
import { changed, el, setHref } from "../../kit/dom.js";
import { here } from "../../kit/screens/address.js";
import { chime } from "../../kit/sound.js";
import { remembered } from "../../kit/storage/remembered.js";
import { t } from "../../kit/text/strings.js";

/** The news that was waved away. Any other brings the strip back. */
const dismissed = remembered("dismissed", "");

const link = el("a");
const close = el("button", { type: "button", class: "remove" });
const strip = el("aside", { id: "reminder" }, link, close);

let reminding = new AbortController();
let inLobby = false;

/** Hides the strip while the lobby itself is on show. @param {AbortSignal} signal */
export function hushUntil(signal) {
  inLobby = true;
  stop();
  signal.addEventListener("abort", () => {
    inLobby = false;
    remind();
  });
}

export function remind() {
  stop();
  const [id, { signal }] = [awaited.get(), reminding];
  if (!id || inLobby) return;
  /** @type {View} */
  const arrived = ({ game }) => {
    if (game.id === id) forget(id);
  };
  if (state.sitting?.game.id === id) return forget(id);
  views.add(arrived);
  signal.addEventListener("abort", () => views.delete(arrived));

  // Its troubles go unsaid, since the screen on show may need no server.
  follow(
    { id },
    (game) => show(id, game),
    signal,
    () => {},
  );
}

function stop() {
  reminding.abort();
  reminding = new AbortController();
  strip.remove();
}

/** @param {string} id */
function forget(id) {
  if (awaited.get() === id) awaited.set("");
  stop();
}

/** @param {string} id @param {Game | null} game */
function show(id, game) {
  // Another tab may have gone to the table.
  if (!game || game.result || awaited.get() !== id) return forget(id);
  const waiting = isSeated(game) && game.status === "waiting";
  const news = waiting ? "waiting" : isSeated(game) ? "started" : "freed";
  const onTheWay = here().pathname.replace(/\/lobby$/, "") === `/games/${id}`;
  if (onTheWay || dismissed.get() === `${id} ${news}`) return;

  const taken = game.seats.filter((seat) => !seat.open).length;
  const words = t(`reminder.${news}`, { taken, seats: game.seats.length });
  setHref(link, `/games/${id}`);
  strip.ariaLabel = t("lobby.title");
  strip.dataset.news = news;
  close.ariaLabel = t("reminder.close");
  close.onclick = () => {
    dismissed.set(`${id} ${news}`);
    waiting ? strip.remove() : forget(id);
    /** @type {HTMLElement | null} */ (
      document.querySelector("[data-screen=box] #main, [data-screen=sheet] #sheet h1")
    )?.focus();
  };
  if (!strip.isConnected) document.body.prepend(strip);
  if (!changed(link, `${id} ${words}`)) return;
  link.textContent = words;
  announce(words);
  if (news === "started") chime();
}
