import { allSeats } from "./position.js";
import { refuseIf } from "./refusals.js";

const MOST_SEATS = 12;
export const MOST_ROUNDS = 50;
export const HIGHEST_LIMIT = 1e15;

/** What a format answers unless it says otherwise. @type {Omit<Device.Format, "name" | "afterTurn">} */
export const USUAL = {
  fewestSeats: 2,
  hasPenalties: true,
  hasReview: true,
  forTables: true,
  mayLeave: true,
  takes: {},
  defaults: () => ({}),
  check: ({ format, scores }) =>
    refuseIf(scores.length < format.fewestSeats || scores.length > MOST_SEATS, "seat-count"),
  afterThrow: (position, turn) => ({ ...position, turn }),
  endsAtAMiss: () => true,
  earnsAnother: () => false,
  objective: () => "lowest-penalty",
  toBeat: () => null,
  seatFields: () => ({}),
  endingFields: () => ({}),
};

/** @param {Device.Position} position */
export const whoIsOut = (position) => ({
  out: allSeats(position).filter((seat) => position.scores[seat].out),
});
