/** Setting a table. A host says whether the choices go together. */

import { mistakesIn, wordsOf } from "../../game/rules/address.js";
import { loadSettings } from "../../game/rules/settings.js";
import { namesOf } from "../../game/rules/variants.js";
import { tryTable } from "../../hosts/advice.js";
import { host, server } from "../../hosts/host.js";
import { card, fold, inColumns, p, stack, toggle } from "../../kit/cards/cards.js";
import { el, setText } from "../../kit/dom.js";
import { button, choices, outcomeLine, redraw, reporting } from "../../kit/forms/forms.js";
import { objectionLine } from "../../kit/forms/objection.js";
import { identify } from "../../kit/requests/creation.js";
import {
  connection,
  ifGone,
  ifInReach,
  insist,
  isInReach,
  Refusal,
} from "../../kit/requests/requests.js";
import { asked, here, note, notes, readdress } from "../../kit/screens/address.js";
import { go } from "../../kit/screens/router.js";
import { remembered } from "../../kit/storage/remembered.js";
import { named, t } from "../../kit/text/strings.js";
import { objection, rulesForm } from "../../widgets/fields/rules-form.js";
import { BOX_VARIANTS } from "../../widgets/pictures/box-pictures.js";
import { boxOf, boxPicker, withBox } from "./boxes.js";
import { gameFields } from "./game-fields.js";
import { addressOf, bodyOf, isOnline, planFrom } from "./plan.js";
import { hintsField, keepNames, placesForBox, seatFields } from "./seats.js";

/** @typedef {import("./plan.js").Plan} Plan */

/** The query of a table that was being set and never started, for whoever comes back by a menu. */
const unfinished = remembered("unfinished-table", "");

/** @returns {Promise<Sheet>} */
export default async function setup() {
  const [{ formats }, knownName] = await Promise.all([loadSettings(), visitorsName()]);
  let ownName = knownName;
  const query = here().search ? asked() : new URLSearchParams(unfinished.get());
  const plan = planFrom(query);
  const mistakes = mistakesIn(query, {
    format: Object.keys(formats),
    ...wordsOf(Object.values(formats).flat()),
  });
  const [game, seats, hints, summary] = [stack(), stack(), stack(), el("small")];
  const pictured = Object.values(BOX_VARIANTS).map((name) => named("variant", name));
  /** @type {import("./boxes.js").Chosen | undefined} */
  let picked;
  const [fault, refusal, remark] = [objectionLine(), outcomeLine(), outcomeLine()];

  const launch = reporting(refusal, async () => {
    note({ ownName });
    if (isOnline(plan) && !(await isInReach()))
      throw new Refusal(503, { code: "table-offline" }, connection.cause);
    if (isOnline(plan)) ownName ||= await newcomersName();
    const { id } = await (isOnline(plan) ? server : host).start(bodyOf(plan, ownName));
    unfinished.set("");
    await go(`/games/${id}`);
  });
  const start = button("", async (event) => {
    if (start.ariaDisabled === "true") return fault.line.scrollIntoView({ block: "nearest" });
    await launch(event);
    if (refusal.textContent) refusal.scrollIntoView({ block: "nearest" });
  });

  function keep() {
    keepNames(plan.places);
    // The plain address is the menu's way to a table on this device.
    const isHere = !isOnline(plan) && !plan.real;
    unfinished.set(isHere ? new URL(addressOf(plan), location.href).search : "");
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
    const box = boxOf(plan.rules, plan.format, picked);
    shelf.show(box);
    house.rack.hidden = box !== "other";
    const variants = namesOf(plan.rules).filter((name) => !pictured.includes(name));
    const parts = [named("format", plan.format), ...variants, plan.real && t("setup.real.short")];
    setText(summary, parts.filter(Boolean).join(" · "));
    when.hidden = !isOnline(plan);
    start.textContent = t(isOnline(plan) ? "setup.start.online" : "setup.start");
    start.ariaDisabled = "false";

    fault.follow();
    const turn = ++trials;
    const { game: begun, problem } = await tryTable(bodyOf(plan, ownName));
    if (turn !== trials) return;
    for (const amount of game.querySelectorAll("input[inputmode]"))
      amount.setAttribute(
        "placeholder",
        `${begun?.[/** @type {keyof Game} */ (amount.getAttribute("name"))] ?? ""}`,
      );
    fault.say(problem ? objection(problem, plan.rules) : "");
    start.ariaDisabled = `${Boolean(problem)}`;
  }

  const drawGame = () => redraw(game, gameFields(plan, change));
  let seatsTouched = false;
  /** @param {boolean} [reshaped] */
  function seatsChanged(reshaped) {
    seatsTouched ||= Boolean(reshaped);
    if (reshaped) drawSeats();
    change({});
  }
  function drawSeats() {
    redraw(seats, seatFields(plan.places, ownName, seatsChanged));
    redraw(hints, [hintsField(plan.places, seatsChanged)]);
  }

  /** The game that the four-sided box has pushed out, to come back when that box goes. */
  let displaced = "";
  /** @param {import("./boxes.js").Chosen} box */
  function pickBox(box) {
    const hadFourSides = boxOf(plan.rules, plan.format, picked) === "four-sided";
    const hasFourSides = box === "four-sided";
    const format = hasFourSides ? "race" : (hadFourSides && displaced) || plan.format;
    [picked, displaced] = [box, hasFourSides ? plan.format : ""];
    const { rules, remark: words } =
      box === "other" ? { ...plan, remark: "" } : withBox(box, plan.rules);
    house.show(rules);
    const places = seatsTouched
      ? plan.places
      : placesForBox(plan.places, hadFourSides, hasFourSides);
    change({ rules, format, places });
    drawSeats();
    remark.textContent = words;
  }

  const shelf = boxPicker(pickBox);
  const house = rulesForm(plan.rules, (rules) => change({ rules }), Object.values(BOX_VARIANTS));
  const dice = toggle("setup.real", plan.real, (real) => change({ real }));
  const when = choices(t("setup.when"), {
    id: "when",
    among: [false, true],
    label: (noHurry) => t(noHurry ? "setup.when.days" : "setup.when.now"),
    chosen: plan.noHurry,
    choose: (noHurry) => change({ noHurry }),
  });
  // The two answers ask the question by themselves, and a phone has no room for it too.
  when.classList.add("when");
  when.firstElementChild?.classList.add("unseen");
  when.lastElementChild?.append(" ", el("small", {}, t("setup.when.days.about")));
  const allRules = el("a", { href: "/rules", onclick: keep }, t("setup.rules"));
  const options = stack(
    game,
    dice,
    hints,
    house.variant,
    house.settings,
    p(t("setup.keep")),
    allRules,
  );
  const folded = fold(t("setup.options"), options);
  folded.firstElementChild?.append(" ", summary);
  folded.ontoggle = () => folded.isConnected && note({ unfolded: folded.open });

  drawGame();
  drawSeats();
  await show();
  folded.open = notes().unfolded ?? Boolean(mistakes.length || fault.line.textContent);
  return {
    title: t(plan.real ? "setup.title.real" : "setup.title"),
    content: [
      ...mistakes,
      fault.line,
      inColumns(
        [fault.watch(card(null, shelf.node, house.rack, remark))],
        [fault.watch(card(t("setup.seats"), seats, when)), fault.watch(card(null, folded))],
      ),
      refusal,
      start,
    ],
  };
}

/** The name by which the server knows this visitor, if it is there to ask. @returns {Promise<string>} */
async function visitorsName() {
  /** @type {MyGames | null} */
  const mine = connection.lost ? null : await ifInReach("GET", "/me/games").catch(ifGone);
  // Starting may give them a name. After a reload it must still be the same table that is asked for.
  return notes().ownName ?? mine?.me?.name ?? "";
}

/** The nickname that the server gives a new visitor, as it does to a guest who types no name.
 * @returns {Promise<string>} */
async function newcomersName() {
  await identify();
  return (await insist("GET", "/me")).name;
}
