/** Shows a table to a room. It only reads, so it needs no identity. */

import { loadSettings } from "../../game/rules/settings.js";
import { follow } from "../../hosts/follow.js";
import { server } from "../../hosts/host.js";
import { card, link, p } from "../../kit/cards/cards.js";
import { el, setText, sleep } from "../../kit/dom.js";
import { Refusal } from "../../kit/requests/requests.js";
import { asked } from "../../kit/screens/address.js";
import { go } from "../../kit/screens/router.js";
import { toBeTyped } from "../../kit/screens/typed-address.js";
import { setFittedText } from "../../kit/text/fitting.js";
import { t } from "../../kit/text/strings.js";
import { stayAwake } from "../../widgets/room.js";
import { largeBox } from "./box.js";
import { fitNames } from "./names.js";
import { asOf, pauseAfter } from "./playback.js";
import { seatsSlate } from "./seats.js";
import { headline, news, terms } from "./sentences.js";

/** How long a result stays before its rematch is shown, in milliseconds. */
const RESULT_IN_VIEW = 12_000;
/** More events than this were missed, and are not worth playing out. */
const LONGEST_BACKLOG = 200;

/** @type {Record<string, "gone" | "match">} */
const ABSENCES = { "no-such-game": "gone", "private-game": "match" };

/** @param {string} id @returns {Promise<Sheet>} */
export default async function tv(id) {
  await loadSettings();
  const screen = el("div", { id: "tv", class: "for-a-room" });
  const sheet = { title: t("tv.title"), content: [screen] };
  try {
    const game = await server.read(id);
    if (!game.level) return { ...sheet, whileShown: (signal) => broadcast(screen, game, signal) };
    showAbsence(screen, "match");
  } catch (error) {
    if (!(error instanceof Refusal && ABSENCES[error.code])) throw error;
    showAbsence(screen, ABSENCES[error.code]);
  }
  return sheet;
}

/** @param {HTMLElement} screen @param {"gone" | "match"} why */
function showAbsence(screen, why) {
  screen.replaceChildren(
    card(t(`tv.${why}`), p(t(`tv.${why}.about`)), link(t("tv.another"), "/tv")),
  );
}

/** @param {HTMLElement} screen @param {Game} game @param {AbortSignal} signal */
function broadcast(screen, game, signal) {
  const draw = furnish(screen, signal);
  let [shown, playing, gone] = [game.events.length, false, false];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let rematchTimer;
  const onAir = () => !(gone || signal.aborted);

  /** Shows new events one at a time, since several can arrive together, such as a computer's whole box. */
  async function playOut() {
    if (playing) return;
    playing = true;
    while (onAir() && shown < game.events.length) {
      draw(asOf(game, ++shown));
      await sleep(pauseAfter(game.events[shown - 1], game.events.length - shown));
    }
    playing = false;
    if (!onAir()) return;
    draw(game);
    if (game.rematch) rematchTimer = setTimeout(goToRematch, RESULT_IN_VIEW);
  }

  function goToRematch() {
    if (onAir()) go(`/games/${game.rematch}/tv?after=${game.id}`, true);
  }

  /** @param {Game | null} latest */
  function hear(latest) {
    clearTimeout(rematchTimer);
    gone = !latest;
    if (!latest) return showAbsence(screen, "gone");
    const undone = game.events[shown - 1]?.index !== latest.events[shown - 1]?.index;
    game = latest;
    if (undone || game.events.length - shown > LONGEST_BACKLOG) shown = game.events.length;
    playOut();
  }

  stayAwake(signal);
  follow(game, hear, signal);
  goBackIfUndone(game.id, signal);
  playOut();
}

/** Undoing the end of the table before calls this rematch off, and play goes on there.
 * @param {string} rematch @param {AbortSignal} signal */
function goBackIfUndone(rematch, signal) {
  const id = asked().get("after") ?? "";
  /** @param {Game | null} before */
  function hear(before) {
    if (before && before.rematch !== rematch) go(`/games/${id}/tv`, true);
  }
  // The rematch tells of any trouble with the connection.
  if (/^\w+$/.test(id)) follow({ id }, hear, signal, () => {});
}

/** @param {Game} game */
function invitation({ id }) {
  return el(
    "div",
    { class: "tv-invitation" },
    el("img", { src: `/api/games/${id}/qr`, alt: t("table.qr") }),
    el("p", { translate: "no" }, toBeTyped(`/games/${id}`)),
  );
}

/** Lays the screen out, and gives what draws a game on it. @param {HTMLElement} screen @param {AbortSignal} signal */
function furnish(screen, signal) {
  const [above, title] = [el("p", { class: "tv-terms" }), el("h2")];
  const [centre, seats] = [el("div", { class: "tv-centre" }), el("div", { class: "tv-seats" })];
  const below = el("p", { class: "tv-news", "aria-live": "polite" });
  screen.append(above, title, centre, below, seats);
  const box = largeBox();
  const resizes = new ResizeObserver(() => fitNames(seats));
  resizes.observe(seats);
  signal.addEventListener("abort", () => resizes.disconnect());

  return (/** @type {Game} */ own) => {
    const game = { ...own, seats: own.seats.map((seat) => ({ ...seat, mine: false })) };
    const waiting = game.status === "waiting";
    screen.dataset.state = waiting ? "waiting" : game.result ? "over" : "playing";
    screen.classList.toggle("racing", Boolean(game.seats[0].tiles) && !waiting);
    setText(above, terms(game));
    setFittedText(title, headline(game));
    setFittedText(below, waiting ? t("tv.join") : game.rematch ? t("tv.rematch") : news(game));
    if (!waiting) {
      if (!box.picture.isConnected) centre.replaceChildren(box.picture);
      box.draw(game);
    } else if (!centre.querySelector("img")?.naturalWidth) centre.replaceChildren(invitation(game));
    seats.replaceChildren(seatsSlate(game));
    fitNames(seats);
  };
}
