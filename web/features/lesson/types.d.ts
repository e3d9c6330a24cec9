// The lesson's own types.

/** A throw that a pupil has to answer. */
interface Task {
  rules: Rules;
  dice: number[];
  sums: Sum[];
  /** The host's legal moves. */
  moves: number[][];
  /** The tile that the move must include, if any. */
  first: number | null;
  bust: boolean;
}

/** Why an answer was not taken. */
type Slip =
  | "wrong"
  | "copied"
  | "other-sum"
  | "bust"
  | "single"
  | "faces"
  | "two"
  | "first"
  | "can"
  | "can-other";

/** How far a pupil has got with one throw. */
interface Attempt {
  /** The level of help reached, as in `HELP`. */
  help: number;
  /** The pupil's own choice. */
  operation?: Operation;
  slip?: Slip;
  /** How many tries were not taken. */
  slips?: number;
  /** Once a move is taken, the sum that it answered. Missing if it only copied the dice. */
  answered?: Sum;
  /** The tiles last offered, in the order that they were picked. */
  offered?: number[];
  /** Once it is answered: other numbers that would have made the same, and whether no other move fitted. */
  ways?: number[][];
  only?: boolean;
}

/** What this device alone knows of a pupil's box. */
interface Work {
  /** The pupil has seen that it is over. */
  over: boolean;
  /** By the index of each throw's event. */
  attempts: Record<number, Attempt>;
}

/** Who is at the tablet: one pupil's box, or a pair's two. */
interface Desk {
  /** The class link's query. */
  search: string;
  /** An id is empty until that box's first throw. */
  ids: string[];
  turn: number;
  /** The pupil whose turn it is has had their throw. */
  moved: boolean;
  /** The `ids` of the boxes that the same pupil or pair finished before these, oldest first. */
  earlier: string[][];
}

/** A move as a number sentence. Its help is unknown if it was made at another device. */
interface Fact {
  text: string;
  /** The sum to which the pupil gave the answer. Missing if they only copied the dice. */
  answered?: Sum;
  attempt?: Attempt;
  move: GameEvent;
}

/** A sentence that has yet to be put into a language. */
type Line = [Key, Record<string, Value>?];
