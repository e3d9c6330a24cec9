/** An online table, before it starts. */

import { describeTable, loadSettings } from "../../game/rules/settings.js";
import { isSeated } from "../../game/seats/seated.js";
import { awaited } from "../../hosts/bookmarks.js";
import { follow } from "../../hosts/follow.js";
import { server } from "../../hosts/host.js";
import { card, fold, inColumns, link, p, stack } from "../../kit/cards/cards.js";
import { el, setText } from "../../kit/dom.js";
import { button, field, outcomeLine, reporting } from "../../kit/forms/forms.js";
import { identify } from "../../kit/requests/creation.js";
import { Refusal, request } from "../../kit/requests/requests.js";
import { showNotice } from "../../kit/screens/notice.js";
import { arrive, go } from "../../kit/screens/router.js";
import { remembered } from "../../kit/storage/remembered.js";
import { t } from "../../kit/text/strings.js";
import { watchTurns } from "../../widgets/awaiting.js";
import { nameInput } from "../../widgets/fields/name-field.js";
import { invitation, summary } from "./invitation.js";
import { hushUntil } from "./reminder.js";
import { renamer } from "./renaming.js";
import { drawSeats } from "./seats.js";

const guestName = remembered("guest", "");

/** @param {string} id @returns {Promise<Sheet | string>} */
export default async function lobby(id) {
  let game = await server.read(id);
  if (game.status !== "waiting") return `/games/${id}`;
  await loadSettings();
  const [terms, line] = [el("p"), outcomeLine()];
  const seats = el("ol", { class: "lobby-seats", tabindex: -1, "aria-live": "polite" });
  const start = button(
    t("lobby.start"),
    reporting(line, async () => {
      await renaming.saveIfTyped();
      return act({ type: "start" });
    }),
    true,
  );
  const join = joining(id, line, () => readAgain());
  const renaming = renamer(id, line, act);
  const vacate = oneAtATime(line, (seat) => act({ type: "vacate", seat }));

  let readAgain = async () => {};
  /** Whether this player has asked to leave, and so needs no telling. */
  let leaving = false;
  let wasSeated = awaited.get() === id;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let idleTimer;

  /** Acts on the table as it is on show, so that a tap never frees someone who has just come.
   * @param {Action & {name?: string}} action */
  async function act(action) {
    leaving = action.type === "vacate" && game.seats[action.seat ?? 0].mine;
    try {
      await server.act(game, action);
      return "";
    } catch (error) {
      if (error instanceof Refusal && error.code === "wrong-seq")
        error.message = t("lobby.changed");
      throw error;
    } finally {
      await readAgain();
      leaving = false;
    }
  }

  /** @param {Game | null} latest */
  function show(latest) {
    if (!latest) return arrive();
    // Starting early drops the seats that were open.
    const filled = latest.seats.length === game.seats.length;
    game = latest;
    const seated = isSeated(game);
    const freed = wasSeated && !seated && !leaving;
    if (seated && !wasSeated) line.textContent = "";
    if (seated) watchTurns();
    wasSeated = seated;
    // A table with no hurry may wait for days, so it gets the dot on "Friends" and no reminder strip.
    if (seated && game.status === "waiting" && !game.no_hurry) awaited.set(id);
    else if (awaited.get() === id) awaited.set("");

    if (game.status !== "waiting") {
      if (freed) showNotice(t("lobby.freed"));
      else if (!seated) showNotice(t(filled ? "error.table-full" : "lobby.missed"));
      return go(`/games/${id}`, true);
    }
    if (freed) Object.assign(line, { className: "problem", textContent: t("lobby.freed") });
    setText(terms, summary(game));
    drawSeats(seats, game, { rename: (seat) => renaming.open(game, seat), vacate });
    renaming.closeIfLost(game);
    if (seated && join.contains(document.activeElement)) seats.focus({ preventScroll: true });
    join.hidden = seated;
    const company = game.seats.filter((seat) => !seat.open).length > 1;
    start.hidden = !(seated && company && (game.hosting || !game.idle_in));
    clearTimeout(idleTimer);
    if (game.idle_in) idleTimer = setTimeout(readAgain, game.idle_in * 1000);
  }

  const waiting = p(t(game.no_hurry ? "lobby.waiting.days" : "lobby.waiting"));
  const table = card(t("lobby.seats"), seats, waiting, start, join, renaming.form, line);
  const [first, second] =
    game.hosting && !game.seq ? [invitation(id), table] : [table, invitation(id)];
  const rules = card(null, fold(t("table.rules"), stack(...describeTable(game))));
  const television = link(t("television"), `/games/${id}/to-tv`, true);
  return {
    title: t("lobby.title"),
    content: [terms, inColumns([first], [second, rules, television])],
    whileShown(signal) {
      hushUntil(signal);
      readAgain = follow(game, show, signal);
      signal.addEventListener("abort", () => clearTimeout(idleTimer));
      show(game);
      renaming.reopen(game);
    },
  };
}

/** @param {HTMLElement} line @param {(seat: number) => Promise<string>} work */
function oneAtATime(line, work) {
  let asked = 0;
  const report = reporting(line, () => work(asked));
  return (/** @type {number} */ seat, /** @type {Event} */ event) => {
    asked = seat;
    return report(event);
  };
}

/** @param {string} id @param {HTMLElement} line @param {() => Promise<void>} readAgain */
function joining(id, line, readAgain) {
  const name = nameInput(guestName.get());
  name.oninput = () => guestName.set(name.value);
  const form = field(t("lobby.name"), name, el("button", { class: "button" }, t("lobby.join")));
  form.onsubmit = reporting(line, async () => {
    await identify();
    const sent = name.value.trim() ? { name: name.value } : {};
    await request("POST", `/games/${id}/join`, sent).finally(readAgain);
    return "";
  });
  return form;
}
