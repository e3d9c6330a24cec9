/** An online table, before it starts. */

import { server } from "../box/host.js";
import { describeTable } from "../box/house-rules.js";
import { nameOf } from "../box/seat-names.js";
import { listen } from "../box/stream.js";
import { card, fold, p, stack } from "../kit/cards.js";
import { el, origin } from "../kit/dom.js";
import { button, field, nameInput, outcomeLine, redraw, reporting } from "../kit/forms.js";
import { remembered } from "../kit/memory.js";
import { request } from "../kit/requests.js";
import { go } from "../kit/router.js";
import { linkField, share } from "../kit/share.js";
import { t } from "../kit/strings.js";

const guestName = remembered("guest", "");

/** @param {string} id @returns {Promise<Sheet>} */
export default async function lobby(id) {
  let game = await server.read(id);
  const line = outcomeLine();
  const seats = el("ol", { "aria-live": "polite" });
  const join = joining(id, line, reload);
  const start = button(
    t("lobby.start"),
    reporting(line, () => server.act(game, { type: "start" }).then(reload)),
    true,
  );
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function draw() {
    const seated = game.seats.some((seat) => seat.mine);
    redraw(
      seats,
      game.seats.map(({ open }, seat) => el("li", { class: open && "vacant" }, listed(game, seat))),
    );
    join.hidden = seated;
    const company = game.seats.filter((seat) => !seat.open).length > 1;
    start.hidden = !(seated && company && (game.hosting || !game.idle_in));
    clearTimeout(timer);
    if (game.idle_in) timer = setTimeout(reload, game.idle_in * 1000);
  }

  async function reload() {
    const latest = await server.read(id);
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
    content: [...cards, card(null, fold(t("lobby.rules"), stack(...describeTable(game))))],
    whileShown(signal) {
      listen(id, reload, signal);
      signal.addEventListener("abort", () => clearTimeout(timer));
    },
  };
}

/** @param {Game} game @param {number} seat */
function listed(game, seat) {
  const [{ open, computer, mine }, name] = [game.seats[seat], nameOf(game, seat)];
  if (open) return t("seat.vacant");
  if (computer) return t("seat.level", { name, level: t(`level.${computer}`) });
  return mine ? `${name} ${t("seat.note.you")}` : name;
}

/** @param {string} id @param {HTMLElement} line @param {() => Promise<void>} joined */
function joining(id, line, joined) {
  const name = nameInput(guestName.get());
  const form = field(t("lobby.name"), name, el("button", { class: "button" }, t("lobby.join")));
  form.onsubmit = reporting(line, async () => {
    await request("POST", "/me");
    await request("POST", `/games/${id}/join`, name.value.trim() ? { name: name.value } : {});
    guestName.set(name.value);
    await joined();
  });
  return form;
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
