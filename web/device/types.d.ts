// The types of the device's engine. Each means what its namesake does in the Python package.

declare namespace Device {
  /** A set of tiles, with tile n at bit n - 1. */
  type Mask = number;
  type Dice = number[];
  type Operation = NonNullable<Api.RulesReport["operations"]>[number];

  /** The settings of one box, with none left to its default. */
  type Settings = Required<Api.RulesReport>;

  interface Rules extends Settings {
    /** The tiles that are open when a box begins. */
    fresh: Mask;
    /** The same for rules that are the same. */
    key: string;
  }

  /** Whether some JSON is as it should be. A field that is left out comes as undefined. */
  type Shape = (given: unknown) => boolean;

  // The engine

  interface Turn {
    seat: number;
    round: number;
    open: Mask;
    direction: "shut" | "reopen";
    /** The throw that waits for a move. */
    dice: Dice | null;
    throws: number;
    /** One of the throws was a double. */
    doubled: boolean;
    playOff: number;
  }

  interface Score {
    penalties: number[];
    /** Turns finished, which numbers the next one's dice. */
    turns: number;
    chips: number;
    out: boolean;
  }

  /** The settings that one format or another has. A format reads only its own. */
  interface Own {
    rounds: number;
    limit: number;
    miss: "pass" | "out";
  }

  interface Position {
    rules: Rules;
    format: Format;
    own: Own;
    scores: Score[];
    turn: Turn | null;
    result: Api.ResultReport | null;
    /** What the format must remember between turns. Nothing else reads it. */
    notes: number[] | null;
  }

  /** Of each penalty. */
  type Chances = Map<number, number>;
  type Objective = "lowest-penalty" | "turn-every-tile" | "fewest-throws";

  /** `engine/format.py` explains each question. */
  interface Format {
    name: string;
    fewestSeats: number;
    hasPenalties: boolean;
    hasReview: boolean;
    forTables: boolean;
    /** Whether a real box can be told only by what was left open. */
    mayLeave: boolean;
    /** Its own settings, as a request may give them. */
    takes: Record<string, Shape>;
    /** Those settings for a table that leaves them out. */
    defaults(rules: Rules, seats: number, chances: (rules: Rules) => Chances): Partial<Own>;
    /** Refuses settings of its own that are out of range, and then a box or seats that don't suit. */
    check(position: Position): void;
    afterTurn(position: Position, turn: Turn): Position;
    afterThrow(position: Position, turn: Turn): Position;
    endsAtAMiss(position: Position): boolean;
    earnsAnother(rules: Rules, turn: Turn): boolean;
    objective(position: Position): Objective;
    toBeat(position: Position, turn: Turn): number | null;
    seatFields(position: Position, seat: number): Partial<Api.SeatReport>;
    /** Given the position after that box. */
    endingFields(position: Position, seat: number): Partial<Api.EndingReport>;
  }

  type Play =
    | { type: "roll"; seat: number; dice: Dice }
    | { type: "shut" | "leave"; seat: number; tiles: number[] };

  /** The turn as a play left it, and why that ends the box, if it does. */
  type Progress = [Turn, Api.EndingReport["reason"] | null];

  // The odds

  /** One throw that stands for others, and in how many ways they fall. */
  interface Throw {
    dice: Dice;
    ways: number;
  }

  /** A move fits a position if, of the tiles that it reads, just its own are open. */
  interface Cover {
    move: Mask;
    reads: Mask;
  }

  /** Every throw that offers one choice of moves, with its chances. */
  interface Offer {
    dice: Dice;
    covers: Cover[];
    /** What those moves add up to. */
    totals: number[];
    /** With all the dice, and with one. */
    chances: number[];
    /** The part of the first that is doubles. */
    doubles: number;
  }

  /** A box's settings, compiled to arrays. A position's place is its index in them. */
  interface Problem {
    /** By place, lowest first, so a move always leads to an earlier place. */
    masks: Mask[];
    /** By mask. */
    places: Uint16Array;
    penalties: Float64Array;
    offers: Offer[];
    /** By place: bit 0 allows the full throw, and bit 1 one die. */
    allowed: Uint8Array;
    /** By place: the order of "highest tiles first" goes by these. */
    heights: Float64Array;
    /** Each tile as a move, if any tiles that make a total may be shut. */
    tiles: (Cover & { number: number })[] | null;
    /** The tile, if any, that a move from the fresh box must include. */
    requiredFirst: Mask;
  }

  interface Solution {
    /** For each goal, the least expected loss by place. */
    tables: Float64Array[];
    /** At `place * offers.length + offer`, the place that the best move leads to. */
    next: Uint16Array;
  }

  interface Goal {
    kind: "lowest" | "at-most" | "exactly" | "fastest";
    target: number;
  }

  /** A move or a number of dice, and its expected loss under each goal. */
  interface Option {
    choice: number;
    losses: number[];
  }

  interface Player {
    count(open: Mask): number;
    move(open: Mask, dice: Dice): Mask;
  }

  interface BestPlay extends Player {
    problem: Problem;
    next: Solution["next"];
    /** Best first, and among equals the full throw first. */
    counts(open: Mask): Option[];
    /** Best first, and among equals highest tiles first. */
    moves(open: Mask, dice: Dice): Option[];
  }

  // Play

  interface Seat {
    computer: Level | null;
    hints: boolean;
    open: boolean;
    handed_over: boolean;
  }

  interface Setup {
    format: { name: string } & Partial<Own>;
    rules: Settings;
    seats: Seat[];
    level: Level | null;
    real_dice: boolean;
    lesson: boolean;
    /** Only in a trial, since the device hosts no online table. */
    no_hurry?: boolean;
  }

  type Event = Play | { type: "undo" | "hand-over" | "take-back" | "rematch"; seat: number };

  /** How things stood before a person's action, in a game with real dice. */
  interface Checkpoint {
    position: Position;
    step: number;
    earlier: Checkpoint | null;
  }

  interface Table {
    position: Position;
    seats: Seat[];
    realDice: boolean;
    checkpoint: Checkpoint | null;
    /** Even if an undo has taken that back. */
    computerPlayed: boolean;
  }

  /** What only the page can make: a new game's id, and its seed as 64 hex digits. */
  interface Fresh {
    id: string;
    seed: string;
  }

  /** What a browser keeps of a game. Every later release must open it. */
  interface Saved extends Fresh {
    version: number;
    rules_version: number;
    setup: Setup;
    /** By seat, and null where no person is named. */
    names: (string | null)[];
    seq: number;
    events: Event[];
    rematch: string | null;
  }

  /** What a record lacks, for its game to be played on. It has the seed only once the game is over. */
  type Unrecorded = Pick<Saved, "seed" | "rematch">;

  /** A saved game, played back. */
  interface Game {
    saved: Saved;
    table: Table;
    /** Each event with its consequences. */
    steps: Api.EventReport[];
  }

  // Requests, which are the API's

  interface NewGame extends Partial<Record<keyof Own, number | string | null>> {
    format: string;
    level?: Level | null;
    rules?: Partial<Settings>;
    seats?: { name?: string | null; computer?: Level | null; open?: boolean; hints?: boolean }[];
    real_dice?: boolean;
    lesson?: boolean;
    no_hurry?: boolean;
  }

  interface Action {
    type: Event["type"];
    count?: number | null;
    dice?: Dice | null;
    tiles?: number[];
    seat?: number | null;
    unless_final?: boolean;
  }

  interface Question {
    rules?: Partial<Settings>;
    open: number[];
    dice?: Dice | null;
    goal?: string;
    move?: number[] | null;
  }
}
