import { penalty } from "../box.js";
import { checkEveryBoxCanBeShut } from "../dead-ends.js";
import { USUAL, whoIsOut } from "../format.js";
import { lowest, newTurn, stillIn, withResult, withScores } from "../position.js";
import { refuseIf } from "../refusals.js";
import { nullable, oneOf } from "../shapes.js";
import { tilesOf } from "../tiles.js";

const MOST_ROUNDS = 200;

/** Every seat has its own box, and they take one throw each in turn. @type {Device.Format} */
export const RACE = {
  ...USUAL,
  name: "race",
  hasReview: false,
  mayLeave: false,
  takes: { miss: nullable(oneOf(["pass", "out"])) },
  defaults: () => ({ miss: "pass" }),

  check(position) {
    const { rules, own } = position;
    USUAL.check(position);
    refuseIf(rules.first || rules.bust, "race-rules");
    if (own.miss === "pass") checkEveryBoxCanBeShut(rules);
  },

  endsAtAMiss: ({ own }) => own.miss === "out",

  afterThrow(position, turn) {
    const counted = withScores(
      position,
      ({ turns }, seat) => seat === turn.seat && { turns: turns + 1 },
    );
    return passedOn(withBox(counted, turn), turn);
  },

  afterTurn(position, turn) {
    const boxed = withBox(position, turn);
    if (!turn.open) return withResult(allScored(boxed), [turn.seat], "shut-the-box");
    const out = withScores(boxed, (_, seat) => seat === turn.seat && { out: true });
    return passedOn(out, turn);
  },

  objective: ({ own }) => (own.miss === "pass" ? "fewest-throws" : "lowest-penalty"),
  seatFields: (position, seat) => ({ tiles: tilesOf(boxes(position)[seat]) }),
  endingFields: whoIsOut,
};

/** Each seat's open tiles are the notes, once there has been a throw. @param {Device.Position} position */
const boxes = ({ notes, scores, rules }) => notes ?? scores.map(() => rules.fresh);

/** @param {Device.Position} position @param {Device.Turn} turn */
const withBox = (position, turn) => ({
  ...position,
  notes: boxes(position).map((open, seat) => (seat === turn.seat ? turn.open : open)),
});

/** @param {Device.Position} position @param {Device.Turn} turn */
function passedOn(position, turn) {
  const racing = stillIn(position);
  const later = racing.filter((seat) => seat > turn.seat);
  if (later.length || (racing.length && turn.round < MOST_ROUNDS)) {
    const [seat, round] = later.length ? [later[0], turn.round] : [racing[0], turn.round + 1];
    return { ...position, turn: newTurn(seat, round, boxes(position)[seat]) };
  }
  const scored = allScored(position);
  return withResult(scored, lowest(scored), racing.length ? "lowest-total" : "all-out");
}

/** @param {Device.Position} position */
const allScored = (position) =>
  withScores(position, (_, seat) => ({
    penalties: [penalty(position.rules, boxes(position)[seat])],
  }));
