import { begun, parked, playsOnline, unfinished } from "../../../hosts/bookmarks.js";
import { allHeld, dropSent, isOnlyCopy } from "../../../hosts/device/games.js";
import { sendAllUp } from "../../../hosts/device/uploads.js";
import { seen } from "../../../hosts/host.js";
import { card, link, list, p, stack } from "../../../kit/cards/cards.js";
import { el } from "../../../kit/dom.js";
import { button, field, outcomeLine, reporting, withoutChoices } from "../../../kit/forms/forms.js";
import { identify } from "../../../kit/requests/creation.js";
import { Refusal, request } from "../../../kit/requests/requests.js";
import { readdress } from "../../../kit/screens/address.js";
import { hrefOf } from "../../../kit/screens/links.js";
import { arrive } from "../../../kit/screens/router.js";
import { isolated, t } from "../../../kit/text/strings.js";

/** From a link as people paste it, with words or line breaks about it. @param {string} text */
function secretIn(text) {
  const tidied = text.toLowerCase().replace(/\s|%20|%0a|%0d/g, "");
  return /(?:^|#|%23)([\da-f]{64})/.exec(tidied)?.[1] ?? "";
}

/** @param {string} secret @returns {Promise<Api.JoinPreview>} */
const preview = (secret) => request("POST", "/me/devices/trial", { secret });

/** @returns {Promise<Sheet>} */
export default async function recover() {
  const [title, secret] = [t("recover.title"), secretIn(location.hash)];
  try {
    return { title, content: [secret ? offer(secret, await preview(secret)) : pasting("")] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { title, content: [pasting(error.message)] };
  }
}

/** @param {string} problem With the link that was opened, if one was. */
function pasting(problem) {
  const line = Object.assign(outcomeLine(), { className: "problem", textContent: problem });
  const input = el("input", { id: "pasted", autocomplete: "off", autocapitalize: "off" });
  const look = reporting(line, async () => {
    const secret = secretIn(input.value);
    await preview(secret);
    if (!input.isConnected) return;
    readdress(`/recover#${secret}`);
    await arrive();
  });
  const form = Object.assign(field(t("recover.paste"), input), { onsubmit: look });
  return card(null, p(t("recover.about")), form, line, button(t("recover.look"), look));
}

/** Says whose link it is, and what each answer would do. @param {string} secret @param {Api.JoinPreview} found */
function offer(secret, { link: theirs, own, caller, name, played_by_both }) {
  if (own)
    return card(null, p(t("recover.own", { name: isolated(name) })), link(t("nav.me"), "/me"));
  const line = outcomeLine();
  const choices = stack();
  /** @param {Key} key @param {typeof takeUp} work @param {boolean} [quiet] */
  const answer = (key, work, quiet) =>
    button(
      t(key),
      reporting(line, () => withoutChoices(choices, line, () => work(secret))),
      quiet,
    );
  /** @param {Key} key @param {Api.Identity} whose */
  const about = (key, whose) => p(t(key, { name: isolated(whose.name), count: whose.games }));
  const opening = [about("recover.whose", theirs), p(t("recover.about"))];
  if (!caller) {
    const count = allHeld().filter(isOnlyCopy).length;
    choices.append(answer("recover.go", takeUp));
    return card(null, ...opening, count > 0 && p(t("recover.held", { count })), choices, line);
  }

  const names = { name: isolated(caller.name), stays: isolated(name) };
  const changes = [
    t("recover.join.about", names),
    t("recover.join.name", names),
    ...(played_by_both ? [t("recover.join.both", { count: played_by_both })] : []),
  ];
  choices.append(
    answer("recover.join", takeUp),
    Object.assign(list("ul", changes), { className: "aside" }),
    answer("recover.leave", leaveBehind, true),
    el("p", { class: "aside" }, t("recover.leave.about", names)),
  );
  return card(null, ...opening, about("recover.ask", caller), line, choices);
}

/** @param {string} secret */
async function takeUp(secret) {
  await request("POST", "/me/devices", { secret, join: true });
  await identify(); // which says so, if the browser has not kept its cookie
  carryOn();
}

/** @param {string} secret */
async function leaveBehind(secret) {
  // What was played here belongs to the history that is being left.
  if (await sendAllUp()) throw new Refusal(409, { code: "not-sent-up" });
  await request("POST", "/me/devices", { secret, join: false });
  unfinished.set("");
  parked.set("");
  begun.set({});
  seen.set([]);
  dropSent();
  carryOn();
}

function carryOn() {
  playsOnline.set(true); // on the other device, perhaps
  location.replace(hrefOf("/me"));
}
