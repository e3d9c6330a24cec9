import { unfinished } from "../box/place.js";
import { card, p } from "../kit/cards.js";
import { button, outcomeLine, reporting } from "../kit/forms.js";
import { request } from "../kit/requests.js";
import { isolated, t } from "../kit/strings.js";

/** @returns {Promise<Sheet>} */
export default async function recover() {
  /** @type {MyGames} */
  const { me } = await request("GET", "/me/games");
  const line = outcomeLine();
  const use = reporting(line, async () => {
    await request("POST", "/me/devices", { secret: location.hash.replace(/[^\da-f]/g, "") });
    unfinished.set("");
    location.replace("/me");
  });
  const warning = me && p(t("recover.replaces", { name: isolated(me.name) }));
  return {
    title: t("recover.title"),
    content: [card(null, p(t("recover.about")), warning, button(t("recover.go"), use), line)],
  };
}
