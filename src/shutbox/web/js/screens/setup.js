/** Setting a table. The server says whether the choices go together. */

import { create, Refusal, request, tryTable } from "../api.js";
import { el } from "../dom.js";
import { memory, remember } from "../memory.js";
import { card, fold, link, p, toggle } from "../parts/cards.js";
import { button, choices, labelled, outcomeLine, redraw, reporting } from "../parts/forms.js";
import { FORMATS, numbersIn, rulesFields, rulesFrom, rulesQuery } from "../parts/house-rules.js";
import { placesFrom, placesText, seatFields, seatsOf } from "../parts/seats.js";
import { go } from "../router.js";
import { loadStrings, t } from "../strings.js";

/** The one number that each format has. @type {Record<string, "limit" | "rounds">} */
const NUMBER = { "drop-out": "limit", rounds: "rounds", stake: "rounds" };

/** @returns {Promise<Sheet>} */
export default async function setup() {
  const [variants] = await Promise.all([request("GET", "/variants"), loadStrings("house-rules")]);
  const query = new URLSearchParams(location.search);
  let format = FORMATS.find((name) => name === query.get("format")) ?? FORMATS[0];
  /** @type {number | string | undefined} */
  let number = numbersIn(query.get(NUMBER[format]))[0];
  let rules = rulesFrom(query, variants);
  let real = query.has("real_dice");
  const places = placesFrom(query.get("seats") ?? "person,person");

  const own = () => (number === undefined ? {} : { [NUMBER[format]]: number });
  const body = () => ({ format, ...own(), rules, seats: seatsOf(places), real_dice: real });
  const [details, seats, house] = [0, 1, 2].map(() => el("div", { class: "stack" }));
  const amount = el("input", { id: "amount", inputmode: "numeric", value: `${number ?? ""}` });
  const line = outcomeLine();
  const launch = reporting(line, async () => {
    const game = await create("/games", body());
    remember({
      names: Object.assign(
        [...memory.names],
        places.map((place) => place.name),
      ),
    });
    await go(`/games/${game.id}`);
  });
  // One for those happy with the defaults, and one for those who have read to the end.
  const starts = [button("", launch), button("", launch)];
  starts[0].classList.add("corner");

  let asked = 0;
  async function changed() {
    const settings = {
      format,
      ...own(),
      seats: placesText(places),
      ...rulesQuery(rules, variants),
    };
    const search = new URLSearchParams({ ...settings, ...(real && { real_dice: "1" }) });
    history.replaceState(null, "", `/table?${`${search}`.replaceAll("%2C", ",")}`);
    const turn = ++asked;
    const trial = await tryTable(body());
    if (turn !== asked) return;
    amount.placeholder = `${trial.game?.[NUMBER[format]] ?? ""}`;
    line.className = "problem";
    line.textContent = trial.problem ? new Refusal(422, trial.problem).message : "";
    for (const start of starts) start.ariaDisabled = `${Boolean(trial.problem)}`;
    starts[0].textContent = t("setup.start");
    starts[1].textContent = t(
      places.some((place) => place.kind === "open") ? "setup.start.online" : "setup.start",
    );
  }
  amount.addEventListener("input", () => {
    // Anything but a whole number goes to the server as text, to be refused.
    const typed = amount.value.trim().replace(/[\s.,](?=\d{3})/g, "");
    number = /^\d+$/.test(typed) ? Number(typed) : typed || undefined;
    changed();
  });

  function drawDetails() {
    const key = NUMBER[format];
    redraw(details, [
      p(t(`format.${format}.about`)),
      key ? labelled(t(`setup.${key}`), amount) : null,
    ]);
  }
  function drawSeats() {
    redraw(
      seats,
      seatFields(places, (shape) => {
        if (shape) drawSeats();
        changed();
      }),
    );
  }
  function drawHouse() {
    redraw(
      house,
      rulesFields(rules, variants, (chosen) => {
        rules = chosen;
        drawHouse();
        changed();
      }),
    );
  }

  const formats = choices(
    t("setup.format"),
    FORMATS.map((name) => [name, t(`format.${name}`)]),
    format,
    (name) => {
      format = name;
      amount.value = "";
      amount.dispatchEvent(new Event("input"));
      drawDetails();
    },
  );
  formats.classList.add("paired");
  const dice = toggle("setup.real", real, (on) => {
    real = on;
    changed();
  });
  const folded = fold(t("setup.house"), house);
  folded.open = Object.keys(rulesQuery(rules, variants)).length > 0;
  for (const draw of [drawDetails, drawSeats, drawHouse]) draw();
  await changed();
  return {
    title: t("setup.title"),
    content: [
      starts[0],
      card(t("setup.seats"), seats),
      card(null, formats, details, dice, folded),
      el("div", { class: "objection" }, line),
      starts[1],
      p(t("setup.keep")),
      link(t("setup.rules"), "/rules", true),
    ],
  };
}
