import { can } from "../../hosts/abilities.js";
import { recent } from "../../hosts/bookmarks.js";
import { host } from "../../hosts/host.js";
import { card, inColumns, list, numbered, p, row, slate, terms } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { ifGone, request } from "../../kit/requests/requests.js";
import { localTime } from "../../kit/text/notation.js";
import { t } from "../../kit/text/strings.js";
import { nameTag } from "../../widgets/name-tag.js";
import { faces } from "../../widgets/pictures/sketch.js";
import { recordLink } from "../../widgets/record-link.js";
import { commitmentOf, rethrow } from "./proof.js";

const COLUMNS = /** @type {const} */ (["who", "throw", "dice", "holds"]);

/** @param {string} text */
const code = (text) => el("code", { translate: "no" }, text);

/** @param {string} text @param {boolean} [bad] */
const finding = (text, bad) => el("p", { class: bad ? "finding bad" : "finding" }, text);

/** @param {boolean} [onDevice] */
function method(onDevice) {
  const steps = [t(onDevice ? "check.seed.device" : "check.seed.server"), ...numbered("check.how")];
  return card(t("check.how"), list("ol", steps), p(t("check.limit")));
}

/** @param {string} [id] @returns {Promise<Sheet>} */
export default async function checkDice(id) {
  if (!id)
    return {
      title: t("nav.check"),
      content: [card(null, p(t("check.unbegun"))), method(!can.playOnline)],
    };

  const game = await host.read(id);
  const noted = recent.get()[id]?.commitment;
  const commitment = noted ?? game.commitment;
  const figures = terms([
    [t(noted ? "check.commitment.noted" : "check.commitment"), code(commitment)],
    [t("check.seed"), game.seed ? code(game.seed) : t("check.seed.secret")],
  ]);
  const [verdict, throws] = await examine(game, commitment);
  const record = await recordLink(id);
  const held = game.on_device && p(t(can.keepGames ? "check.device" : "check.site"));
  const real = game.real_dice && p(t("check.real"));
  return {
    title: t("nav.check"),
    content: [
      inColumns(
        [card(null, verdict, held, real, figures, record), method(game.on_device)],
        [throws],
      ),
    ],
  };
}

/** A seed that others play from too is kept until they have all had their time. @param {Game} game */
async function whenRevealed({ day, challenge }) {
  const path = day ? `/daily/${day}` : challenge && `/challenges/${challenge}`;
  /** @type {Challenge | null} */
  const shared = path ? await request("GET", path).catch(ifGone) : null;
  if (!shared) return t("check.waiting");
  const time = localTime(shared.closes_at, { dateStyle: "long", timeStyle: "short" });
  return t(day ? "check.waiting.daily" : "check.waiting.challenge", { time });
}

/** @param {Game} game @param {string} commitment @returns {Promise<[Node, Node | null]>} */
async function examine(game, commitment) {
  if (!game.seed) return [p(await whenRevealed(game)), null];
  if (commitmentOf(game.seed) !== commitment) return [finding(t("check.bad.seed"), true), null];

  const throws = rethrow(game, game.seed);
  if (!throws.length) return [p(t("check.none")), null];
  const wrong = throws.filter(({ holds }) => !holds).length;
  const rows = throws.map(({ event, dice, message, holds }) =>
    row(nameTag(game, event.seat), code(message), faces(dice), t(holds ? "check.yes" : "check.no")),
  );
  const headings = COLUMNS.map((column) => t(`check.column.${column}`));
  return [
    finding(t(wrong ? "check.bad" : "check.good", { count: wrong || throws.length }), wrong > 0),
    slate(t("check.throws"), headings, rows),
  ];
}
