/** The main button and the two beside it. They stay in place, and change their meaning. */

import { byId, setText } from "../kit/dom.js";
import { go } from "../kit/router.js";
import { t } from "../kit/strings.js";
import { clear, roll, shut } from "./intents.js";
import { goOn, settle } from "./playback.js";
import { fast } from "./preferences.js";
import { isComplete } from "./selection.js";
import { inPlay, update } from "./sitting.js";

const PLACES = /** @type {const} */ (["main", "left", "right"]);
const LONGEST_BIG_LABEL = 8;

/** @type {Controls} */
let controls = {};

/** @param {string} key @param {unknown} live @param {() => void} press @returns {Control} */
export const control = (key, live, press) => ({
  label: t(`button.${key}`),
  press: live ? press : undefined,
});

/** @type {Record<Phase, (sitting: Sitting, scene: Scene) => Controls>} */
const BY_PHASE = {
  roll(sitting, { turn }) {
    const [full, one] = turn?.counts ?? [];
    const live = turn && !sitting.settling;
    return {
      main: control(one ? `roll.${full}` : "roll", live, () => roll(sitting, full)),
      left: one ? control("roll.1", live, () => roll(sitting, one)) : undefined,
    };
  },
  shut: (sitting, { turn, aim }) => ({
    main: control(aim, isComplete(turn, sitting.picked), () => shut(sitting)),
    left: control("clear", sitting.picked.length, () => clear(sitting)),
  }),
  watch(sitting) {
    if (!sitting.game.events[sitting.shown])
      return { main: control("own", true, () => go("/match")) };
    return {
      main: control("skip", !sitting.settling, () => update(sitting, { skipping: true })),
      left: control(fast.get() ? "slower" : "faster", true, () => {
        fast.set(!fast.get());
        update(sitting);
      }),
    };
  },
  ended(sitting, { round }) {
    const { game } = sitting;
    const next = game.events[sitting.shown] ?? game.turn;
    let key = next?.round > round ? "next-round" : "go-on";
    if (!next) key = "result";
    else if (game.seats[next.seat].computer) key = "computer";
    return { main: control(key, !sitting.settling, () => goOn(sitting)) };
  },
  result: ({ game }) =>
    game.reviewable ? { right: control("review", true, () => go(`/games/${game.id}/review`)) } : {},
};

for (const place of PLACES) {
  byId(place).onclick = inPlay((sitting) => {
    const press = controls[place]?.press;
    press?.();
    if (press && place === "main") settle(sitting);
  });
}

byId("tray").onclick = () => byId("tray").matches(".ready") && byId("main").click();

/** @type {View} */
export function drawButtons(sitting, scene) {
  const usual = BY_PHASE[scene.phase](sitting, scene);
  controls = { ...usual, ...sitting.mode.buttons(sitting, scene, usual) };
  for (const place of PLACES) {
    const button = byId(place);
    const { label = "", press } = controls[place] ?? {};
    // Focus moves on from a side button that is spent, so that Enter still plays.
    if (!press && button === document.activeElement) byId("main").focus();
    button.hidden = !label;
    button.setAttribute("aria-disabled", `${!press}`);
    button.classList.toggle("wordy", label.length > LONGEST_BIG_LABEL);
    setText(button, label);
  }
  const throwable = scene.phase === "roll" && !sitting.game.real_dice && controls.main?.press;
  byId("tray").classList.toggle("ready", Boolean(throwable));
}
