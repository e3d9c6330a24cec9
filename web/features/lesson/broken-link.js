/** A class link that can't be played: what is wrong, and two ways on. */

import { card, link, p } from "../../kit/cards/cards.js";
import { asked, here, setHome } from "../../kit/screens/address.js";
import { t } from "../../kit/text/strings.js";
import { readLink } from "./link.js";

/** @returns {Promise<Sheet | string>} */
export default async function brokenLink() {
  const { search } = here();
  const { faults } = await readLink(asked());
  if (!faults.length) return `/learn${search}`;
  setHome("/learn");
  return {
    title: t("lesson.link"),
    content: [
      card(null, p(t("lesson.link.child")), link(t("lesson.link.usual"), "/learn")),
      card(
        t("lesson.link.teacher"),
        ...faults,
        link(t("lesson.link.mend"), `/teachers${search}`, true),
      ),
    ],
  };
}
