/** Setting a table. The server says whether the choices go together. */

import { tryTable } from "../box/advice.js";
import { server } from "../box/host.js";
import { loadSettings, numbersIn, rulesFields, rulesFrom, rulesQuery } from "../box/house-rules.js";
import { asked, readdress, withQuery } from "../kit/address.js";
import { card, fold, link, p, stack, toggle } from "../kit/cards.js";
import { el } from "../kit/dom.js";
import { button, choices, labelled, outcomeLine, redraw, reporting } from "../kit/forms.js";
import { Refusal } from "../kit/requests.js";
import { go } from "../kit/router.js";
import { described, named, t } from "../kit/strings.js";
import { lastNames, placesFrom, placesText, seatFields, seatsOf } from "./seats.js";

/** @returns {Promise<Sheet>} */
export default async function setup() {
  const { formats } = await loadSettings();
  const names = Object.keys(formats);
  const query = asked();
  let format = names.find((name) => name === query.get("format")) ?? names[0];
  /** @type {number | string | undefined} */
  let number = numbersIn(query.get(formats[format]))[0];
  let rules = rulesFrom(query);
  let real = query.has("real_dice");
  const places = placesFrom(query.get("seats") ?? "person,person");

  const own = () => (number === undefined ? {} : { [formats[format]]: number });
  const body = () => ({ format, ...own(), rules, seats: seatsOf(places), real_dice: real });
  const [details, seats, house] = [stack(), stack(), stack()];
  const amount = el("input", { id: "amount", inputmode: "numeric", value: `${number ?? ""}` });
  const line = outcomeLine();
  const launch = reporting(line, async () => {
    const game = await server.start(body());
    const typed = places.map((place) => place.name);
    lastNames.set([...typed, ...lastNames.get().slice(typed.length)]);
    await go(`/games/${game.id}`);
  });
  // One for those happy with the defaults, and one for those who have read to the end.
  const starts = [button(t("setup.start"), launch), button("", launch)];
  starts[0].classList.add("corner");

  let trials = 0;
  async function changed() {
    const settings = { format, ...own(), seats: placesText(places), ...rulesQuery(rules) };
    readdress(withQuery("/table", { ...settings, ...(real && { real_dice: "1" }) }));
    const turn = ++trials;
    const trial = await tryTable(body());
    if (turn !== trials) return;
    amount.placeholder = `${trial.game?.[formats[format]] ?? ""}`;
    line.className = "problem";
    line.textContent = trial.problem ? new Refusal(422, trial.problem).message : "";
    for (const start of starts) start.ariaDisabled = `${Boolean(trial.problem)}`;
    const online = places.some((place) => place.kind === "open");
    starts[1].textContent = t(online ? "setup.start.online" : "setup.start");
  }
  amount.addEventListener("input", () => {
    // Anything but a whole number goes to the server as text, to be refused.
    const typed = amount.value.trim().replace(/[\s.,](?=\d{3})/g, "");
    number = /^\d+$/.test(typed) ? Number(typed) : typed || undefined;
    changed();
  });

  function drawDetails() {
    const key = formats[format];
    redraw(details, [p(described("format", format)), key && labelled(t(`setup.${key}`), amount)]);
  }
  function seatsChanged(reshaped = false) {
    if (reshaped) redraw(seats, seatFields(places, seatsChanged));
    return changed();
  }
  /** @param {Rules} chosen */
  function rulesChanged(chosen) {
    rules = chosen;
    redraw(house, rulesFields(rules, rulesChanged));
    return changed();
  }

  const picker = choices(t("setup.format"), {
    id: "format",
    among: names,
    label: (name) => named("format", name),
    chosen: format,
    choose(name) {
      format = name;
      amount.value = "";
      amount.dispatchEvent(new Event("input"));
      drawDetails();
    },
  });
  picker.classList.add("paired");
  const dice = toggle("setup.real", real, (on) => {
    real = on;
    changed();
  });
  const folded = fold(t("setup.house"), house);
  folded.open = Object.keys(rulesQuery(rules)).length > 0;
  drawDetails();
  redraw(house, rulesFields(rules, rulesChanged));
  await seatsChanged(true);
  return {
    title: t("setup.title"),
    content: [
      starts[0],
      card(t("setup.seats"), seats),
      card(null, picker, details, dice, folded),
      el("div", { class: "objection" }, line),
      starts[1],
      p(t("setup.keep")),
      link(t("setup.rules"), "/rules", true),
    ],
  };
}
