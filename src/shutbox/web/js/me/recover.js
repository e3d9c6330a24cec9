import { dropSent } from "../box/device-games.js";
import { seen } from "../box/host.js";
import { begun, parked, unfinished } from "../box/place.js";
import { sendAllUp } from "../box/uploads.js";
import { card, p, stack } from "../kit/cards.js";
import { el } from "../kit/dom.js";
import { button, field, outcomeLine, reporting } from "../kit/forms.js";
import { request } from "../kit/requests.js";
import { isolated, t } from "../kit/strings.js";

/** From a link as people paste it, with words or line breaks about it. @param {string} text */
function secretIn(text) {
  const tidied = text.toLowerCase().replace(/\s|%20|%0a|%0d/g, "");
  return /(?:^|#|%23)([\da-f]{64})/.exec(tidied)?.[1] ?? "";
}

/** @returns {Promise<Sheet>} */
export default async function recover() {
  /** @type {MyGames} */
  const { me } = await request("GET", "/me/games");
  const line = outcomeLine();
  const input = el("input", { id: "pasted", autocomplete: "off", autocapitalize: "off" });
  const pasting = !secretIn(location.hash);
  let join = true;
  // One request at a time, whichever button asks for it.
  const use = reporting(line, async () => {
    const secret = secretIn(pasting ? input.value : location.hash);
    // What was played here belongs to the history that is being left.
    if (!join) await sendAllUp();
    await request("POST", "/me/devices", { secret, join });
    if (!join) {
      unfinished.set("");
      parked.set("");
      begun.set({});
      seen.set([]);
      dropSent();
    }
    location.replace("/me");
  });
  /** @param {Key} key @param {boolean} joining */
  const answer = (key, joining) => {
    const choose = (/** @type {Event} */ event) => {
      join = joining;
      return use(event);
    };
    return button(t(key), choose, !joining);
  };
  const form = field(t("recover.paste"), input);
  form.onsubmit = (event) => (me ? event.preventDefault() : use(event));
  const opening = [p(t("recover.about")), pasting && form];
  if (!me) {
    const content = [card(null, ...opening, answer("recover.go", true), line)];
    return { title: t("recover.title"), content };
  }
  const name = isolated(me.name);
  const choices = stack(
    answer("recover.join", true),
    el("p", { class: "aside" }, t("recover.join.about", { name })),
    answer("recover.leave", false),
    el("p", { class: "aside" }, t("recover.leave.about", { name })),
  );
  return {
    title: t("recover.title"),
    content: [card(null, ...opening, p(t("recover.ask", { name })), line, choices)],
  };
}
