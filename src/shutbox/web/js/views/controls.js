/** The main button and the two beside it. They stay in place, and change their meaning. */

import { byId, setText } from "../dom.js";
import { clear, roll, shut } from "../intents.js";
import { memory, remember } from "../memory.js";
import { goOn, settle } from "../playback.js";
import { go } from "../router.js";
import { isComplete } from "../selection.js";
import { state, update } from "../state.js";
import { t } from "../strings.js";

const PLACES = /** @type {const} */ (["main", "left", "right"]);
const LONGEST_BIG_LABEL = 8;

/** @type {Controls} */
let controls = {};

/** @param {string} key @param {unknown} live @param {() => void} press @returns {Control} */
export const control = (key, live, press) => ({
  label: t(`button.${key}`),
  press: live ? press : undefined,
});

/** @type {Record<Scene["phase"], (sitting: Sitting, scene: Scene) => Controls>} */
const BY_PHASE = {
  roll(sitting, { turn }) {
    const [full, one] = turn?.counts ?? [];
    const live = turn && !sitting.settling;
    return {
      main: control(one ? `roll.${full}` : "roll", live, () => roll(sitting, full)),
      left: one ? control("roll.1", live, () => roll(sitting, one)) : undefined,
    };
  },
  shut: (sitting, { turn, goal }) => ({
    main: control(goal, isComplete(turn, sitting.picked), () => shut(sitting)),
    left: control("clear", sitting.picked.length, () => clear(sitting)),
  }),
  watch(sitting) {
    if (!sitting.game.events[sitting.shown])
      return { main: control("own", true, () => go(`/match/${memory.level}`)) };
    return {
      main: control("skip", !sitting.settling, () => update(sitting, { skipping: true })),
      left: control(memory.fast ? "slower" : "faster", true, () => {
        remember({ fast: !memory.fast });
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
  result({ game, settling }) {
    const board = game.day
      ? `/daily/${game.day}`
      : game.challenge && `/challenges/${game.challenge}`;
    const another = () => go(`/match/${game.level}`);
    if (board) {
      return {
        main: control(game.ranked ? "board" : "board.unranked", !settling, () => go(board)),
        left: control("own", true, another),
      };
    }
    return {
      main: control(game.seats[0].mine ? "again" : "own", !settling, another),
      left: control("level", true, () => go("/level")),
    };
  },
};

for (const place of PLACES) {
  byId(place).addEventListener("click", () => {
    const press = controls[place]?.press;
    press?.();
    if (press && place === "main") settle(state.sitting);
  });
}

byId("tray").addEventListener(
  "click",
  () => byId("tray").matches(".ready") && byId("main").click(),
);

/** @param {Sitting} sitting @param {Scene} scene */
export function drawControls(sitting, scene) {
  controls = BY_PHASE[scene.phase](sitting, scene);
  if (scene.phase === "result" && sitting.game.reviewable) {
    controls.right = control("review", true, () => go(`/games/${sitting.game.id}/review`));
  }
  controls = sitting.mode?.controls(sitting, scene, controls) ?? controls;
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
  byId("tray").classList.toggle(
    "ready",
    scene.phase === "roll" && !sitting.game.real_dice && Boolean(controls.main?.press),
  );
}
