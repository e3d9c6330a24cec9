/** Setting a table. A host says whether the choices go together. */

import { mistakesIn, wordsOf } from "../../game/rules/address.js";
import { loadSettings, offered } from "../../game/rules/settings.js";
import { tryTable } from "../../hosts/advice.js";
import { host, server } from "../../hosts/host.js";
import { card, fold, link, p, stack, toggle } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import {
  button,
  choices,
  labelled,
  outcomeLine,
  redraw,
  reporting,
} from "../../kit/forms/forms.js";
import { objectionLine } from "../../kit/forms/objection.js";
import { connection, isInReach, Refusal } from "../../kit/requests/requests.js";
import { asked, here, note, notes, readdress } from "../../kit/screens/address.js";
import { go } from "../../kit/screens/router.js";
import { remembered } from "../../kit/storage/remembered.js";
import { described, named, t } from "../../kit/text/strings.js";
import { objection, rulesForm } from "../../widgets/rules-form.js";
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
  const mistakes = mistakesIn(query, {
    format: Object.keys(formats),
    ...wordsOf(Object.values(formats).flat()),
  });
  const [game, seats, summary] = [stack(), stack(), el("p", { class: "aside" })];
  const [fault, refusal, remark] = [objectionLine(), outcomeLine(), outcomeLine()];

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
    Object.assign(plan, changes, reshaped && { own: {} });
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
    for (const amount of game.querySelectorAll("input[inputmode]"))
      amount.setAttribute(
        "placeholder",
        `${begun?.[/** @type {keyof Game} */ (amount.getAttribute("name"))] ?? ""}`,
      );
    fault.say(problem ? objection(problem, plan.rules) : "");
    for (const each of starts) each.ariaDisabled = `${Boolean(problem)}`;
  }

  const drawGame = () => redraw(game, gameFields(plan, change));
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

/** The format, and its own settings. @param {Plan} plan @param {(changes: Partial<Plan>) => void} change */
function gameFields(plan, change) {
  const { format } = plan;
  const picker = choices(t("setup.format"), {
    id: "format",
    among: Object.keys(offered.formats),
    label: (name) => named("format", name),
    chosen: format,
    choose: (name) => change({ format: name }),
  });
  picker.classList.add("paired", "headed");
  const fields = offered.formats[format].map((setting) => {
    const { name } = setting;
    const typed = plan.own[name] ?? "";
    const choose = (/** @type {string} */ text) => change({ own: { ...plan.own, [name]: text } });
    if (setting.choices.length) return wordField(setting, typed || `${setting.default}`, choose);
    const amount = el("input", { id: `own-${name}`, name, inputmode: "numeric", value: typed });
    amount.oninput = () => choose(amount.value);
    return labelled(named("format", `${format}.${name}`), amount);
  });
  return [picker, p(described("format", format)), ...fields];
}

/** @param {Declared<keyof Game>} setting @param {string} chosen @param {(word: string) => void} change */
function wordField({ name, choices: among }, chosen, change) {
  const about = el("small", {}, described(`house.${name}`, chosen));
  const field = choices(named("house", name), {
    id: name,
    among,
    label: (word) => named(`house.${name}`, word),
    chosen,
    choose(word) {
      about.textContent = described(`house.${name}`, word);
      change(word);
    },
  });
  field.append(about);
  return field;
}
