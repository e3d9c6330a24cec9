/** An online table, before it starts. */

import { act, readGame, request } from "../api.js";
import { el, origin } from "../dom.js";
import { memory, remember } from "../memory.js";
import { card, fold, p } from "../parts/cards.js";
import { button, outcomeLine, redraw, reporting } from "../parts/forms.js";
import { describeTable } from "../parts/house-rules.js";
import { linkField, share } from "../parts/share.js";
import { listen } from "../parts/stream.js";
import { go } from "../router.js";
import { isolated, loadStrings, t } from "../strings.js";

/** @param {string} id @returns {Promise<Sheet>} */
export default async function lobby(id) {
  let [game] = await Promise.all([readGame(id), loadStrings("house-rules")]);
  const line = outcomeLine();
  const seats = el("ol", { "aria-live": "polite" });
  const join = joining(id, line, reload);
  const start = button(
    t("lobby.start"),
    reporting(line, () => act(game, { type: "start" }).then(reload)),
    true,
  );
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function draw() {
    const seated = game.seats.some((seat) => seat.mine);
    redraw(
      seats,
      game.seats.map((seat) => el("li", { class: seat.open && "vacant" }, seatName(seat))),
    );
    join.hidden = seated;
    const company = game.seats.filter((seat) => !seat.open).length > 1;
    start.hidden = !(seated && company && (game.hosting || !game.idle_in));
    clearTimeout(timer);
    if (game.idle_in) timer = setTimeout(reload, game.idle_in * 1000);
  }

  async function reload() {
    const latest = await readGame(id);
    if (latest.seq >= game.seq) game = latest;
    if (!seats.isConnected) return;
    if (game.status === "waiting") draw();
    else await go(`/games/${id}`, true);
  }

  draw();
  const table = card(t("lobby.seats"), seats, join, p(t("lobby.waiting")), start, line);
  const cards = game.hosting && !game.seq ? [invitation(id), table] : [table, invitation(id)];
  return {
    title: t("lobby.title"),
    content: [
      ...cards,
      card(null, fold(t("lobby.rules"), el("div", { class: "stack" }, ...describeTable(game)))),
    ],
    whileShown() {
      const stop = listen(id, reload);
      return () => {
        stop();
        clearTimeout(timer);
      };
    },
  };
}

/** @param {Seat} seat */
function seatName({ open, computer, mine, name }) {
  if (open) return t("lobby.open");
  if (computer) return t("lobby.computer", { level: t(`level.${computer}`) });
  return mine ? t("lobby.you", { name: isolated(name) }) : isolated(name);
}

/** @param {string} id @param {HTMLElement} line @param {() => Promise<void>} joined */
function joining(id, line, joined) {
  const name = el("input", {
    id: "name",
    value: memory.guest,
    dir: "auto",
    autocomplete: "nickname",
  });
  const onsubmit = reporting(line, async () => {
    await request("POST", "/me");
    await request("POST", `/games/${id}/join`, name.value.trim() ? { name: name.value } : {});
    remember({ guest: name.value });
    await joined();
  });
  const label = el("label", { for: "name" }, t("lobby.name"));
  return el(
    "form",
    { class: "field", onsubmit },
    label,
    name,
    el("button", { class: "button" }, t("lobby.join")),
  );
}

/** @param {string} id */
function invitation(id) {
  const [url, line] = [`${origin}/games/${id}`, outcomeLine()];
  return card(
    t("lobby.invite"),
    el("img", { class: "qr", src: `/api/games/${id}/qr`, alt: t("lobby.qr") }),
    linkField(t("lobby.link"), url, line),
    button(t("lobby.share"), () => share(`${t("lobby.text")} ${url}`, line)),
    line,
  );
}
