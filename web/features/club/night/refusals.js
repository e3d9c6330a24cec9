import { buttons, card, p } from "../../../kit/cards/cards.js";
import { button } from "../../../kit/forms/forms.js";
import { format, t } from "../../../kit/text/strings.js";
import { namesOf } from "../parts.js";
import { discard, enter } from "./outbox.js";
import { penaltyAt } from "./rows.js";

/** @param {number | null} penalty */
const inWords = (penalty) => (penalty === null ? t("night.nothing") : format(penalty));

/** An entry that the server would not take, for the keeper to settle.
 * @param {import("../parts.js").Club} club @param {Api.Night} night @param {NightEntry} entry */
export function refusalCard(club, night, entry) {
  const { date, member, name, box, refusal } = entry;
  if (!box || !refusal) return null;
  const held = penaltyAt(night.sheet, { member, round: box.round });
  const [yours, theirs] = [inWords(box.penalty), inWords(held)];
  const again = () => enter(club, { date, member, name, box: { ...box, was: held } });
  const node = card(
    t("night.cell", { name: namesOf(club, [entry]), round: box.round }),
    p(
      refusal.code === "box-changed"
        ? t("night.clash", { yours, theirs })
        : `${t("night.not-taken")} ${refusal.message}`,
    ),
    buttons(
      button(t("night.clash.keep", { theirs }), () => discard(entry), true),
      button(t("night.clash.use", { yours }), again, true),
    ),
  );
  node.setAttribute("role", "alert");
  return node;
}
