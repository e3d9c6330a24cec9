/** Setting a table. A host says whether the choices go together. */

import { tryTable } from "../box/advice.js";
import { host, server } from "../box/host.js";
import { loadSettings, offered } from "../box/house-rules.js";
import { mistakesIn } from "../box/rules-address.js";
import { objection, rulesForm } from "../box/rules-form.js";
import { asked, here, note, notes, readdress } from "../kit/address.js";
import { card, fold, link, p, stack, toggle } from "../kit/cards.js";
import { el } from "../kit/dom.js";
import { button, choices, labelled, outcomeLine, redraw, reporting } from "../kit/forms.js";
import { remembered } from "../kit/memory.js";
import { objectionLine } from "../kit/objection.js";
import { connection, isInReach, Refusal } from "../kit/requests.js";
import { go } from "../kit/router.js";
import { described, named, t } from "../kit/strings.js";
import { boxOf, boxPicker, isPlain, withBox } from "./boxes.js";
import { addressOf, bodyOf, planFrom } from "./plan.js";
import { keepNames, placesForBox, seatFields } from "./seats.js";

/** @typedef {import("./plan.js").Plan} Plan */

/** The query of a table that was being set and never started, for whoever comes back by a menu. */
const unfinished = remembered("unfinished-table", "");

/** @param {Plan} plan */
const isOnline = ({ places }) => places.some(({ kind }) => kind === "open");

/** @returns {Promise<Sheet>} */
export default async function setup() {
  const { formats } = await loadSettings();
  const query = here().search ? asked() : new URLSearchParams(unfinished.get());
  const plan = planFrom(query);
  const mistakes = mistakesIn(query, { format: Object.keys(formats) });
  const [game, seats, summary] = [stack(), stack(), el("p", { class: "aside" })];
  const [fault, refusal, remark] = [objectionLine(), outcomeLine(), outcomeLine()];
  const amount = el("input", { id: "amount", inputmode: "numeric" });
  amount.oninput = () => change({ own: amount.value });

  const launch = reporting(refusal, async () => {
    if (isOnline(plan) && !(await isInReach()))
      throw new Refusal(503, { code: "table-offline" }, connection.cause);
    const { id } = await (isOnline(plan) ? server : host).start(bodyOf(plan));
    unfinished.set("");
    await go(`/games/${id}`);
  });
  // One for those happy with the defaults, and one for those who have read to the end.
  const starts = [button(t("setup.start"), start), button("", start)];
  starts[0].classList.add("corner");

  /** @param {Event} event */
  async function start(event) {
    if (starts[0].ariaDisabled === "true") return fault.line.scrollIntoView({ block: "nearest" });
    /** @type {Element} */ (event.target).after(refusal);
    await launch(event);
    if (refusal.textContent) refusal.scrollIntoView({ block: "nearest" });
  }

  function keep() {
    keepNames(plan.places);
    unfinished.set(new URL(addressOf(plan), location.href).search);
  }

  /** @param {Partial<Plan>} changes */
  function change(changes) {
    const reshaped = changes.format && changes.format !== plan.format;
    Object.assign(plan, changes, reshaped && { own: "" });
    if (reshaped) drawGame();
    for (const mistake of mistakes) mistake.remove();
    remark.textContent = refusal.textContent = "";
    keep();
    show();
  }

  let trials = 0;
  async function show() {
    readdress(addressOf(plan));
    shelf.show(boxOf(plan.rules, plan.format));
    const name = el("b", {}, named("format", plan.format));
    summary.replaceChildren(name, " · ", described("format", plan.format));
    starts[1].textContent = t(isOnline(plan) ? "setup.start.online" : "setup.start");
    for (const each of starts) each.ariaDisabled = "false";

    fault.follow();
    const turn = ++trials;
    const { game: begun, problem } = await tryTable(bodyOf(plan));
    if (turn !== trials) return;
    amount.placeholder = `${begun?.[formats[plan.format]] ?? ""}`;
    fault.say(problem ? objection(problem, plan.rules) : "");
    for (const each of starts) each.ariaDisabled = `${Boolean(problem)}`;
  }

  function drawGame() {
    Object.assign(amount, { value: plan.own, placeholder: "" });
    redraw(game, gameFields(plan, amount, change));
  }
  let seatsTouched = false;
  const drawSeats = () =>
    redraw(
      seats,
      seatFields(plan.places, (reshaped) => {
        seatsTouched ||= Boolean(reshaped);
        if (reshaped) drawSeats();
        change({});
      }),
    );

  const house = rulesForm(plan.rules, (rules) => change({ rules }));
  const shelf = boxPicker((box) => {
    const { rules, format, remark: words } = withBox(box, plan.rules, plan.format);
    house.show(rules);
    const hadFourSides = boxOf(plan.rules, plan.format) === "four-sided";
    const places = seatsTouched
      ? plan.places
      : placesForBox(plan.places, hadFourSides, box === "four-sided");
    change({ rules, format, places });
    drawSeats();
    remark.textContent = words;
  });
  const dice = toggle("setup.real", plan.real, (real) => change({ real }));
  const folded = fold(t("house.title"), stack(house.variant, house.settings));
  folded.open = notes().unfolded ?? !isPlain(plan.rules);
  folded.ontoggle = () => folded.isConnected && note({ unfolded: folded.open });
  const allRules = link(t("setup.rules"), "/rules", true);
  allRules.addEventListener("click", keep);

  drawGame();
  drawSeats();
  await show();
  return {
    title: t("setup.title"),
    content: [
      starts[0],
      ...mistakes,
      fault.line,
      fault.watch(card(null, shelf.node, summary, remark)),
      fault.watch(card(t("setup.seats"), seats)),
      fault.watch(card(null, game, dice, folded)),
      starts[1],
      p(t("setup.keep")),
      allRules,
    ],
  };
}

/** The format, and its own setting. @param {Plan} plan @param {HTMLElement} amount @param {(changes: Partial<Plan>) => void} change */
function gameFields({ format, own }, amount, change) {
  const picker = choices(t("setup.format"), {
    id: "format",
    among: Object.keys(offered.formats),
    label: (name) => named("format", name),
    chosen: format,
    choose: (name) => change({ format: name }),
  });
  picker.classList.add("paired", "headed");
  const setting = offered.formats[format];
  return [
    picker,
    p(described("format", format)),
    setting === "limit" && labelled(named("format", `${format}.limit`), amount),
    setting === "rounds" && labelled(t("setup.rounds"), amount),
    setting === "miss" && missField(own || offered.choices.miss[0], (own) => change({ own })),
  ];
}

/** @param {string} chosen @param {(miss: string) => void} change */
function missField(chosen, change) {
  const about = el("small", {}, described("house.miss", chosen));
  const field = choices(t("house.miss"), {
    id: "miss",
    among: offered.choices.miss,
    label: (miss) => named("house.miss", miss),
    chosen,
    choose(miss) {
      about.textContent = described("house.miss", miss);
      change(miss);
    },
  });
  field.append(about);
  return field;
}
