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

// What the page keeps.

type Action = { type: string; count?: number; dice?: number[]; tiles?: number[]; seat?: number };

type Strings = Record<string, string | Record<string, string>>;

/** What the server writes into the shell. */
interface Boot {
  build: string;
  languages: string[];
  /** The features that come with the page, and their words. */
  features: string[];
  strings: Strings;
  /** By the shape of an address, the stage and the module of its screen. */
  screens: Record<string, [string, string]>;
  /** By format, the module of the mode that plays it. */
  modes: Record<string, string>;
  /** A match at each level, before its first throw. */
  matches: Record<Level, Game>;
}

/** What can be chosen for a box or a table, as the server's settings.json has it. */
interface Settings {
  variants: Record<string, Rules>;
  choices: Record<"cover" | "one_die" | "scoring", string[]>;
  /** Each format for a table, and the one number that it takes, if any. */
  formats: Record<string, "limit" | "rounds" | "">;
  /** The most there can be of each. */
  tiles: number;
  dice: number;
  seats: number;
}

/** Whoever holds a game and knows its rules. Each call gives the whole Game, or throws a Refusal. */
interface Host {
  start(settings: object): Promise<Game>;
  /** Given the game as last known, it need only fetch what is new. */
  read(id: string, known?: Game): Promise<Game>;
  act(game: Game, action: Action): Promise<Game>;
}

/** A game to put on the table. */
interface Seating {
  /** The host's latest word. Its id is empty until the first throw. */
  game: Game;
  host: Host;
  mode: Mode;
  /** What the first throw starts the game with. */
  settings?: object;
}

/** One game as it is being shown, which may lag behind what its host knows. */
interface Sitting extends Seating {
  /** How many of its events have been played out. */
  shown: number;
  /** How many events the player has gone on from. A box that ends after these stays in view. */
  passed: number;
  /** The lifted tiles, in the order they were picked. */
  picked: number[];
  /** A tile that was just tapped, and fits no move. */
  unfit: number | null;
  /** Tiles flipped ahead of the host's answer. */
  flipped: number[];
  /** The faces of real dice, as far as they have been tapped in. */
  tapped: number[];
  /** How many dice are in the hand. */
  inHand: number;
  /** An action waits for its answer. */
  sending: boolean;
  /** Events are being played out. */
  busy: boolean;
  /** The main button has just changed its meaning, so a second tap is not meant for it. */
  settling: boolean;
  /** Play out the rest at once. */
  skipping: boolean;
}

/** A way of playing at the box: a match, a table or a lesson. */
interface Mode {
  /** Puts the mode's own things round the box until the signal, and gives the view that draws them. */
  furnish(signal: AbortSignal): View;
  /** The scene, where the mode sees it differently. */
  scene?(sitting: Sitting, usual: Scene): Scene;
  /** The status line: what to do, or what has just happened. */
  status(sitting: Sitting, scene: Scene): string;
  /** The buttons that differ from the usual ones. */
  buttons(sitting: Sitting, scene: Scene, usual: Controls): Controls;
  /** Who won, and with what. */
  verdict?(game: Game): Verdict;
  /** Takes a digit key that means something other than a tile, and says whether it did. */
  digit?(sitting: Sitting, digit: number): boolean;
  /** Notes the player's place and gives its address, for a game that is not found by its id. */
  keep?(sitting: Sitting): string;
}

/** The player is to throw, or to move; another is; a box has ended; or the game has. */
type Phase = "roll" | "shut" | "watch" | "ended" | "result";

/** What is on the table at this point of the playback. */
interface Scene {
  phase: Phase;
  /** Whose box is in view, and how it stands. */
  seat: number;
  round: number;
  open: number[];
  /** Whether tiles are being shut or reopened. */
  aim: Turn["goal"];
  /** The latest throw, played or not. */
  dice: number[] | null;
  /** The latest event in the box in view. */
  last: GameEvent | null;
  /** The choice before this player, once the playback has caught up with it. */
  turn: Turn | null;
  /** The tiles that answer to a tap. */
  pickable: Set<number>;
  /** Whether the page helps with the sums, by glowing tiles and a running total. */
  aided: boolean;
  /** Whether an ended box gives way without a tap. */
  goesOn: boolean;
  /** What the player's own box is called, if not "Your box". */
  title?: string;
}

/** Patches some lasting nodes to match the state. */
type View = (sitting: Sitting, scene: Scene) => void;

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

/** What is remembered of a recent game. */
interface Noted {
  commitment: string;
  passed: number;
}

/** How a format's scores are shown. */
interface Traits {
  /** What the slate's last column counts, and what the winner's medal does. */
  score: "total" | "chips" | "to-go";
  medal: "total" | "chips" | "rounds";
  /** Whether a box ends with a penalty. */
  penalties: boolean;
}

/** A way of showing screens: at the box, or on a sheet. */
interface Stage {
  /** Shows that a screen is on its way, and gives what to call when it has come. */
  wait(signal: AbortSignal): () => void;
  /** Shows what the screen's module gave, until the signal. */
  show(screen: Seating | Sheet, signal: AbortSignal): unknown;
}

/** A screen other than the box. */
interface Sheet {
  title: string;
  content: Child[];
  /** The part to open at, if not the top. */
  start?: Element;
  /** Starts whatever should run from when it is shown until the signal. */
  whileShown?: (signal: AbortSignal) => unknown;
}

/** What goes into a node. False and null stand for nothing. */
type Child = Node | string | false | null;

/** A node's attributes, and its listeners as "onclick" and so on. */
type Attributes = Record<string, string | number | boolean | null | Listener>;
type Listener = (event: Event) => unknown;

/** One of several things, to be chosen in a form. */
interface Choice<T> {
  id: string;
  among: readonly T[];
  label(value: T): string;
  chosen: T;
  choose(value: T): unknown;
}
