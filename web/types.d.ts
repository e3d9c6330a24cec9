// The page's own types. Those of the server's answers are in api.d.ts.

type Level = NonNullable<Api.GameView["level"]>;
type Rules = Api.RulesReport;
type Seat = Api.SeatView;
type Turn = Api.TurnView;
type Challenge = Api.ChallengeView;
type Standing = Api.Standing;
type Board = Api.Board;
type Profile = Api.Profile;
type MyGames = Api.History;
type PastMatch = Api.MatchResult;
type Decision = Api.Decision;
type Review = Required<Omit<Api.Review, "seats">> & { seats: Required<Api.Account>[] };
type Advice = Api.AdviceView;

/** The page keeps only the play that stands, so each event also has its place among the host's. */
type GameEvent = Api.EventReport & { index: number };
type Game = Omit<Api.GameView, "events"> & { events: GameEvent[] };

// The English catalogues name every string, so a key that is built from a template is checked too.
// The build gathers them.

type Key =
  | keyof typeof import("../src/shutbox/static/words/en.json")["first"]
  | keyof typeof import("../src/shutbox/static/files/words/en.json");

/** The keys that end in a certain way, without that ending. */
type Before<Ending extends string, Each = Key> = Each extends `${infer Stem}${Ending}`
  ? Stem
  : never;

/** A sentence in both the second person and the third. */
type Personal = Before<".you"> & Before<".other">;

/** A name that has a line about it. */
type Explained = Key & Before<".about">;

/** The strings whose names only the server lists. */
type Family = "animal" | "format" | "variant" | "verdict" | "error" | "house" | `house.${string}`;

/** What can fill a placeholder. A noun takes a capital where it opens a sentence. */
type Value = string | number | { noun: string } | Value[];

// What the page keeps.

type Action = {
  type: string;
  count?: number;
  dice?: number[];
  tiles?: number[];
  seat?: number;
  unless_final?: boolean;
};

type Strings = Record<string, string | Record<string, string>>;

/** What the server writes into the shell. */
interface Boot {
  build: string;
  /** Where the page's files are. */
  assets: string;
  languages: string[];
  /** Whether the web host has the API, and so a server that plays. */
  hasApi: boolean;
  /** Whether it has only this page, and can't answer each screen's address with it. */
  onePage: boolean;
  /** Whether it is for another site's frame, and so keeps apart from the server's own page. */
  embedded: boolean;
  /** The words of the screens and modes that come with the page. */
  strings: Strings;
  /** A pattern for what may cling to a pasted address. */
  stray: string;
  /** By the shape of an address, its screen. */
  screens: Record<string, [feature: string, name: string, stage: string, needsServer: number]>;
  /** By format, the feature whose mode plays it. */
  modes: Record<string, string>;
  /** A match at each level, before its first throw. */
  matches: Record<Level, Game>;
}

/** A setting as the server declares it. It holds a number or one of its `choices`, or `many`. */
interface Declared<Name = keyof Rules> {
  name: Name;
  default: unknown;
  choices: string[];
  many: boolean;
  optional: boolean;
  least: number;
  /** The highest number, or how many `times` another setting that is. */
  most: number;
  times: "tiles" | "dice" | null;
}

/** What can be chosen for a box or a table, as the server's settings.json has it. */
interface Settings {
  variants: Record<string, Rules>;
  rules: Declared[];
  /** Each format for a table, with its own settings. */
  formats: Record<string, Declared<keyof Game>[]>;
  /** The most that a table has. */
  seats: number;
}

/** Whoever holds a game and knows its rules. Each call gives the whole Game, or throws a Refusal. */
interface Host {
  start(settings: object): Promise<Game>;
  /** Given the game as last known, it need only fetch what is new. */
  read(id: string, known?: Game): Promise<Game>;
  act(game: Game, action: Action): Promise<Game>;
}

/** A game that the device holds, as it is stored. */
interface Held {
  saved: Device.Saved;
  /** When it was last played, in milliseconds. */
  at: number;
  /** Likewise. Release 0.2.0 stored neither, so read them through `timesOf`. */
  startedAt?: number;
  finishedAt?: number;
  /** Enough to list it without replaying it. The outcome and the points are the first seat's. */
  summary: Pick<Game, "format" | "level" | "lesson" | "may_undo"> & {
    over: boolean;
    outcome: PastMatch["outcome"];
    points: number | null;
  };
  /** Its id on the server, once it has gone up, or else the code with which it was refused. */
  sentAs?: string;
  refused?: string;
  /** A live class's lesson, which never leaves the device. */
  forClass?: boolean;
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
  /** How many events the player has gone on from. A turn that ends after these stays in view. */
  passed: number;
  /** The lifted tiles, in the order they were picked. */
  picked: number[];
  /** A tile that was just tapped, and fits no move. */
  unfit: number | null;
  /** Tiles flipped ahead of the host's answer. */
  flipped: number[];
  /** The faces of real dice, as far as they have been tapped in. */
  tapped: number[];
  /** An entry of real dice that would end the game for good, until the player says if it is right. */
  unconfirmed: Action | null;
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
  /** Quick play is under way. It begins with a tap, so that only looking changes nothing. */
  quick: boolean;
}

/** A way of playing at the box: a match, a table or a lesson. */
interface Mode {
  /** The feature that it belongs to, whose styles apply. */
  feature: string;
  /** Puts the mode's own things round the box until the signal, and gives the view that draws them. */
  furnish(signal: AbortSignal, game: Game): View;
  /** The scene, where the mode sees it differently. */
  scene?(sitting: Sitting, usual: Scene): Scene;
  /** The status line: what to do, or what has just happened. */
  status(sitting: Sitting, scene: Scene): string;
  /** What only the eye is told, beyond the status line, for a screen reader to hear after it. */
  unsaid?(sitting: Sitting, scene: Scene): string | false;
  /** The buttons that differ from the usual ones. */
  buttons(sitting: Sitting, scene: Scene, usual: Controls): Controls;
  /** Who won, and with what. */
  verdict?(game: Game): Verdict;
  /** Takes a digit key that means something other than a tile, and says whether it did. */
  digit?(sitting: Sitting, digit: number): boolean;
  /** Takes the Escape key where it means something other than Clear, and says whether it did. */
  escape?(sitting: Sitting): boolean;
  /** Leads to a game on the device while this one waits for the server, if not to a match. */
  meanwhile?(game: Game): unknown;
  /** Notes the player's place and gives its address, where the usual note won't do. */
  keep?(sitting: Sitting): string;
}

/**
 * The player is to throw, or to move; another is; a turn is over though its box goes on; a box has
 * ended; or the game has.
 */
type Phase = "roll" | "shut" | "watch" | "passing" | "ended" | "result";

/** A throw, with what it makes where its dice aren't only added. */
type Thrown = Pick<GameEvent, "dice" | "totals">;

/** What is on the table at this point of the playback. */
interface Scene {
  phase: Phase;
  /** Whose box is in view, and how it stands. */
  seat: number;
  round: number;
  /** Which of its round's play-offs the box is in, or 0. */
  playOff: number;
  open: number[];
  /** The open back tiles whose front tile is neither shut nor lifted. */
  hidden: number[];
  /** Whether tiles are being shut or reopened. */
  aim: Turn["goal"];
  /** The tiles that are still to be shut, or reopened. */
  toTurn: number[];
  /** The latest throw, played or not. */
  dice: number[] | null;
  /** How many dice lie in the tray. Before a throw, they are the ones that the main button throws. */
  count: number;
  /** The latest event of the turn in view. */
  last: GameEvent | null;
  /** The choice before this player, once the playback has caught up with it. */
  turn: Turn | null;
  /** The tiles that answer to a tap. */
  pickable: Set<number>;
  /** Whether the page helps with the sums, by glowing tiles and a running total. */
  aided: boolean;
  /** Whether an ended box gives way without a tap. */
  goesOn: boolean;
  /** What quick play is about to do. */
  automatic: Automatic | null;
  /** What the player's own box is called, if not "Your box". */
  title?: string;
}

type Automatic = ({ tiles: number[] } | { count: number }) & { pause: number };

/** Patches some lasting nodes to match the state. */
type View = (sitting: Sitting, scene: Scene) => void;

type Controls = Partial<Record<"main" | "left" | "right", Control>>;

interface Control {
  label: string;
  /** Missing while the button can't be pressed. */
  press?: () => void;
  /** The part of the box on which a tap does the same. */
  also?: "tray" | "box";
  /** It belongs to the run of throwing and shutting, and is held only as long as a double tap takes. */
  brisk?: boolean;
}

interface Verdict {
  headline: string;
  won: boolean;
  figure: string;
  caption: string;
  detail: string;
  /** A last line, which has to be asked for. */
  footnote?: () => Promise<string>;
  /** The words and the address of something else to do. */
  onward?: [string, string];
}

/** What is remembered of a recent game. */
interface Noted {
  commitment: string;
  passed: number;
}

/** What a step of the browser's history keeps. */
interface Notes {
  scrollY?: number;
  /** The id of the control that had the focus. */
  focus?: string;
  /** The address of the box that this sheet leads back to. */
  home?: string;
  /** The player's data was deleted just before the page was loaded again. */
  deleted?: "here" | "everywhere";
  /** In a review: the seat chosen, how many mistakes are listed, and the events of those explained. */
  reviewed?: number;
  mistakes?: number;
  explained?: number[];
  /** The challenge that was asked for here. */
  challenge?: { level: Level; variant: string };
  /** The house rules were open. */
  unfolded?: boolean;
  /** What the first seat was called when a table was last started from here. */
  ownName?: string;
  /** A link from outside led here without loading the page, and no lesson has seen that yet. */
  opened?: boolean;
  /** The puzzle that was answered here, in practice. */
  practised?: Posed;
  /** A game was begun from here, by the first throw that has this number. */
  rolled?: number;
  /** When the page last reloaded itself. */
  reloaded?: number;
}

/**
 * Why a request has no answer yet: nothing came back; a proxy or the database is without its
 * server; there were too many; it is taking a while; the server failed; or something that is not
 * Shutbox answered.
 */
type Trouble = "offline" | "away" | "busy" | "slow" | "fault" | "foreign";

/** Why the server can't be used: a trouble, or that it can't know a browser which blocks cookies. */
type Cause = Trouble | "cookies";

/** A way of showing screens: at the box, or on a sheet. */
interface Stage {
  /** A screen has been asked for. */
  expect?(): void;
  /** It is slow to come. */
  wait(signal: AbortSignal): void;
  /** Shows what a feature gave, until the signal. */
  show(screen: Seating | Sheet, signal: AbortSignal, feature: string): unknown;
}

/** A keeper's entry for a night: a box, or else whether someone is present. */
interface NightEntry {
  key: string;
  link: string;
  /** The member who made it, by whom the club can be found if its link is replaced. */
  keeper: string;
  date: string;
  member: string;
  name: string;
  box?: { round: number; penalty: number | null; was: number | null };
  present?: boolean;
  refusal?: { code: string; message: string };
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

type Operation = NonNullable<Rules["operations"]>[number];

/** One way of working out a throw, as in 5 − 3. */
interface Sum {
  operation: Operation;
  numbers: number[];
  total: number;
}

/** Something to count: a die's face, ten-frames, or hops along a number line. */
type Picture =
  | { kind: "pips"; groups: number[]; crossed: number }
  | { kind: "frames"; groups: number[] }
  | { kind: "line"; stops: number[]; end: number; labels: number[] };
