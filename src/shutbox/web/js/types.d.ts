// What the server sends. /openapi.json describes it in full.

type Level = "easy" | "medium" | "hard";

interface Rules {
  tiles: number;
  dice: number;
  cover: string;
  one_die: string;
  scoring: string;
  start: number[] | null;
  first: number | null;
  bust: number | null;
}

interface Seat {
  name: string;
  computer: Level | null;
  mine: boolean;
  open: boolean;
  handed_over: boolean;
  chips: number;
  out: boolean;
  penalties: number[];
  total: number;
  points: number | null;
  bonus: number | null;
}

interface Turn {
  seat: number;
  round: number;
  open: number[];
  goal: string;
  dice: number[] | null;
  moves: number[][];
  counts: number[];
  hint: { tiles?: number[]; count?: number } | null;
}

interface GameEvent {
  type: string;
  seat: number;
  round: number;
  open: number[];
  dice?: number[];
  tiles?: number[];
  goal?: string;
  real?: boolean;
  back_to?: number;
  ended?: { reason: string; penalty: number; points?: number; chips?: number[]; out?: number[] };
  /** Its place among all the server's events, of which the page keeps only the play that stands. */
  index: number;
}

interface Game {
  id: string;
  format: string;
  level: Level | null;
  day: string | null;
  challenge: string | null;
  ranked: boolean;
  par: number | null;
  rounds: number | null;
  limit: number | null;
  real_dice: boolean;
  online: boolean;
  hosting: boolean;
  idle_in: number | null;
  may_undo: boolean;
  rematch: string | null;
  reviewable: boolean;
  rules: Rules;
  seq: number;
  status: string;
  commitment: string;
  seed: string | null;
  seats: Seat[];
  turn: Turn | null;
  events: GameEvent[];
  event_count: number;
  result: { winners: number[]; reason: string } | null;
}

interface Challenge {
  id: string;
  day: string | null;
  level: Level;
  host: string | null;
  hosting: boolean;
  seed: string | null;
  ends_at: string;
  closes_at: string;
  now: string;
  game: string | null;
}

interface Standing {
  rank: number;
  name: string;
  points: number;
  mine: boolean;
  penalties: number[] | null;
}

interface Board {
  entries: Standing[];
  me: Standing | null;
  percentile: number | null;
  players: number;
  page: number;
  pages: number;
}

interface Profile {
  name: string;
  has_recovery_link: boolean;
  devices: number;
}

interface MyGames {
  me: Profile | null;
  today: string;
  first_day: string;
  days: Record<string, number>;
  streak: number;
  best_streak: number;
  levels: { level: Level; played: number; won: number; best: number; boxes_shut: number }[];
  matches: {
    id: string;
    level: Level;
    day: string | null;
    challenge: boolean;
    ranked: boolean;
    outcome: string;
    points: number;
    cost_per_box: number;
    finished_at: string;
  }[];
  unfinished: {
    id: string;
    format: string;
    level: Level | null;
    day: string | null;
    created_at: string;
  }[];
  challenges: { id: string; level: Level; opens_at: string }[];
}

interface Decision {
  event: number;
  seat: number;
  round: number;
  open: number[];
  dice: number[] | null;
  chosen: number[] | number;
  best: number[] | number;
  cost: number;
  for_the_win: boolean;
}

interface Review {
  seats: {
    boxes: number;
    penalty: number;
    expected: number;
    luck: number;
    cost: number;
    accuracy: number | null;
  }[];
  decisions: Decision[];
  throws: { event: number; seat: number; luck: number; cost: number }[];
}

interface Advice {
  problem: { code: string; detail: string } | null;
  counts: { count: number; value: number }[];
  moves: { tiles: number[]; value: number }[];
  outlook: [number, number, number][];
}

type Action = { type: string; count?: number; dice?: number[]; tiles?: number[]; seat?: number };

type Strings = Record<string, string | Record<string, string>>;

interface Boot {
  build: string;
  languages: string[];
  strings: Strings;
  screens: Record<string, string>;
  matches: Record<Level, Game>;
}

// What the page keeps.

/** One game as it is being shown, which may lag behind what the server knows. */
interface Sitting {
  /** The server's latest word. Its id is empty until the first throw. */
  game: Game;
  /** How many of its events have been played out. */
  shown: number;
  /** How many events the player has gone on from. A box that ends after these stays in view. */
  passed: number;
  /** The lifted tiles, in the order they were picked. */
  picked: number[];
  /** A tile that was just tapped, and fits no move. */
  unfit: number | null;
  /** Tiles flipped ahead of the server's answer. */
  flipped: number[];
  /** How many dice are in the hand. */
  inHand: number;
  /** An action waits for its answer. */
  sending: boolean;
  /** Events are being played out. */
  busy: boolean;
  /** The main button has just changed its meaning, so a second tap is not meant for it. */
  settling: boolean;
  /** Play out the rest of this box at once. */
  skipping: boolean;
  /** The faces of real dice, as far as they have been tapped in. */
  tapped: number[];
  /** What differs from a match. It is loaded only when it is needed. */
  mode?: Mode;
}

/** A way of playing other than a match. The page asks it first, and falls back on a match's ways. */
interface Mode {
  name: "table" | "lesson";
  status(sitting: Sitting, scene: Scene): string | null;
  controls(sitting: Sitting, scene: Scene, usual: Controls): Controls;
  /** The tiles that can be picked, if not those of the legal moves. */
  pickable(sitting: Sitting, scene: Scene): Set<number> | null;
  /** Each says whether it took the tap, or the digit. */
  pick(sitting: Sitting, tile: number): boolean;
  tap?(sitting: Sitting, digit: number): boolean;
  scene?(sitting: Sitting, usual: Scene): Scene;
  verdict?(game: Game): Verdict;
  goesOnAlone?(sitting: Sitting, scene: Scene): boolean;
  /** No glow, no running sum and no total. */
  unaided?: boolean;
  /** What the first throw starts a game with. The mode then keeps its own address. */
  settings?(): object;
  begun?(game: Game): void;
}

/** What is on the table at this point of the playback. */
interface Scene {
  phase: "roll" | "shut" | "watch" | "ended" | "result";
  seat: number;
  round: number;
  open: number[];
  /** Whether tiles are being shut or reopened. */
  goal: string;
  /** The latest throw, played or not. */
  dice: number[] | null;
  /** The latest event in the box on show. */
  last: GameEvent | null;
  /** The choice before this player, once the playback has caught up with it. */
  turn: Turn | null;
}

type Controls = Partial<Record<"main" | "left" | "right", Control>>;

interface Control {
  label: string;
  /** Missing while the button can't be pressed. */
  press?: () => void;
}

interface Verdict {
  headline: string;
  won: boolean;
  figure: string;
  caption: string;
  detail: string;
}

/** A screen other than the box. */
interface Sheet {
  title: string;
  content: (Node | string | false | null)[];
  /** The part to open at, if not the top. */
  start?: Element;
  /** Runs once it is on show, and gives what to run when it is left. */
  whileShown?: () => () => void;
}
