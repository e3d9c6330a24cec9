/** Opens a live class on a plan's rules, and leads back to any that are open. */

import { departures, namesOf } from "../../game/rules/variants.js";
import { card, p, way } from "../../kit/cards/cards.js";
import { button, outcomeLine, reporting } from "../../kit/forms/forms.js";
import { create } from "../../kit/requests/creation.js";
import { tryOnce } from "../../kit/requests/requests.js";
import { go } from "../../kit/screens/router.js";
import { named, t } from "../../kit/text/strings.js";
import { cardOfRows } from "../../widgets/card-of-rows.js";
import { inHalves } from "../../widgets/room.js";
import { aimOf } from "./plan.js";

/** @param {import("./plan.js").Plan} plan */
export function opening({ rules, pairs }) {
  const line = outcomeLine();
  const open = reporting(line, async () => {
    const { code } = await create("/classes", { rules: departures(rules), pairs });
    if (line.isConnected) await go(`/class/${code}/teacher`);
  });
  return card(
    t("teachers.live"),
    p(t("teachers.live.about")),
    button(t("teachers.live.open"), open),
    line,
  );
}

/** The rest of the page needs no server, so with none this is just left out. */
export async function openClasses() {
  /** @type {{body?: Api.OwnClass[]}} */
  const { body = [] } = await tryOnce("GET", "/classes", undefined, {}, 3000);
  const rows = body.map(({ code, rules }) => {
    const aim = aimOf(rules);
    const about = aim
      ? t(`teachers.aim.${aim}`)
      : (namesOf(rules)[0] ?? named("variant", "classic"));
    return way(inHalves(code), about, `/class/${code}/teacher`);
  });
  return cardOfRows(t("teachers.live.own"), rows);
}
