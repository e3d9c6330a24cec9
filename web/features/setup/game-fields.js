/** The game that a table plays, in a form. */

import { offered } from "../../game/rules/settings.js";
import { p } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { choices, labelled } from "../../kit/forms/forms.js";
import { described, named, t } from "../../kit/text/strings.js";

/** @typedef {import("./plan.js").Plan} Plan */

/** The format, and its own settings. @param {Plan} plan @param {(changes: Partial<Plan>) => void} change */
export function gameFields(plan, change) {
  const { format } = plan;
  const picker = choices(t("setup.format"), {
    id: "format",
    among: Object.keys(offered.formats),
    label: (name) => named("format", name),
    chosen: format,
    choose: (name) => change({ format: name }),
  });
  picker.classList.add("paired");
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
