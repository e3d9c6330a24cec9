import { byId, el } from "../../kit/dom.js";
import { field, reporting } from "../../kit/forms/forms.js";
import { remembered } from "../../kit/storage/remembered.js";
import { t } from "../../kit/text/strings.js";
import { nameInput, onTurningAway } from "../../widgets/fields/name-field.js";

const NO_DRAFT = { id: "", seat: 0, name: "" };
/** A name that is being typed, which a reload must not lose. */
const draft = remembered("seat-draft", NO_DRAFT);

/** One form, for whichever of this device's seats is to be renamed.
 * @param {string} id @param {HTMLElement} line @param {(action: Action & {name: string}) => Promise<string>} act */
export function renamer(id, line, act) {
  const input = Object.assign(nameInput(""), { id: "new-name" });
  const form = field(t("lobby.new-name"), input, el("button", { class: "button" }, t("name.save")));
  let [seat, sent, saving] = [0, "", Promise.resolve("")];
  function save() {
    sent = input.value;
    saving = act({ type: "rename", seat, name: sent });
    return saving;
  }
  /** Settles once the table has the name, or has refused it. */
  async function saveIfTyped() {
    if (!form.hidden && input.value.trim() && input.value !== sent) await reporting(line, save)();
    else await saving.catch(() => {});
  }
  input.addEventListener("input", () => draft.set({ id, seat, name: input.value }));
  input.addEventListener("input", () => onTurningAway(form, saveIfTyped), { once: true });
  function close() {
    draft.set(NO_DRAFT);
    form.hidden = true;
    byId(`rename-${seat}`)?.focus();
  }
  form.hidden = true;
  form.onsubmit = reporting(line, async () => {
    await save();
    close();
    return "";
  });
  form.onkeydown = (event) => {
    if (event.key === "Escape") close();
  };
  return {
    form,
    saveIfTyped,
    /** @param {Game} game @param {number} chosen */
    open(game, chosen) {
      [seat, input.value, form.hidden] = [chosen, game.seats[chosen].name, false];
      sent = input.value;
      input.focus();
      input.select();
    },
    /** @param {Game} game */
    reopen(game) {
      const left = draft.get();
      if (left.id !== id || !game.seats[left.seat]?.mine) return;
      if (game.seats[left.seat].name === left.name.trim()) return draft.set(NO_DRAFT);
      this.open(game, left.seat);
      input.value = left.name;
      input.dispatchEvent(new Event("input"));
    },
    /** @param {Game} game */
    closeIfLost(game) {
      if (!game.seats[seat].mine) form.hidden = true;
    },
  };
}
