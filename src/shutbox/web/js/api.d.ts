// The server's answers, as /openapi.json describes them. `make types` writes this file.

declare namespace Api {
  interface Account {
    boxes?: number;
    penalty?: number;
    expected?: number;
    luck?: number;
    cost?: number;
    accuracy?: number | null;
    decisions?: number;
    best?: number;
  }

  interface AdviceView {
    problem: ErrorView | null;
    counts: Count[];
    moves: Move[];
    outlook: [number, number, number][];
    fits: Fit[];
    after: AfterMove[];
    reasons: WeighedChoice[];
  }

  interface AfterMove {
    tiles: number[];
    fits: Fit[];
  }

  interface Board {
    entries: Standing[];
    me: Standing | null;
    percentile: number | null;
    players: number;
    page: number;
    pages: number;
    spread: ScoreCount[] | null;
  }

  interface ChallengeView {
    id: string;
    day: string | null;
    number: number | null;
    level: "easy" | "medium" | "hard";
    name: string | null;
    variant: string | null;
    rules: RulesReport;
    host: string | null;
    hosting: boolean;
    commitment: string;
    seed: string | null;
    ends_at: string;
    closes_at: string;
    now: string;
    game: string | null;
    latest_game: string | null;
  }

  interface ChoiceFigures {
    standing: number;
    count: number;
    fitting: number;
    ways: number;
    left: number;
    shut: number;
    value: number;
  }

  interface Count {
    count: number;
    value: number;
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
    label: "best" | "close" | "slip" | "blunder";
    for_the_win: boolean;
  }

  interface Duel {
    win: number;
    draw: number;
    loss: number;
  }

  interface EndingReport {
    reason: "shut" | "reopened" | "no-move" | "bust" | "left";
    penalty: number | null;
    points?: number;
    chips?: number[];
    out?: number[];
  }

  interface ErrorView {
    detail: string;
    code: string;
  }

  interface EventReport {
    type: string;
    seat: number;
    round: number;
    open: number[];
    dice?: number[];
    tiles?: number[];
    ended?: EndingReport;
    goal?: "shut" | "reopen";
    real?: boolean;
    totals?: { [key: string]: number };
    missed?: boolean;
    again?: boolean;
    play_off?: number;
    back_to?: number;
  }

  interface Exercise {
    puzzle: PuzzleView;
    level: number;
    run: number;
    own: boolean;
  }

  interface Fit {
    count: number;
    fitting: number;
    ways: number;
    throws: TriedThrow[];
  }

  interface GameView {
    rounds: number | null;
    limit: number | null;
    miss?: "pass" | "out";
    id: string;
    format: string;
    level: "easy" | "medium" | "hard" | null;
    day: string | null;
    challenge: string | null;
    ranked: boolean;
    par: number | null;
    real_dice: boolean;
    online: boolean;
    lesson: boolean;
    on_device: boolean;
    hosting: boolean;
    idle_in: number | null;
    may_undo: boolean;
    rematch: string | null;
    reviewable: boolean;
    rules: RulesReport;
    seq: number;
    status: "waiting" | "playing" | "finished";
    commitment: string;
    seed: string | null;
    seats: SeatView[];
    turn: TurnView | null;
    events: EventReport[];
    event_count: number;
    result: ResultReport | null;
  }

  interface HintView {
    tiles?: number[];
    count?: number;
  }

  interface History {
    me: Profile | null;
    signed_out: boolean;
    today: string;
    first_day: string;
    days: { [key: string]: number };
    streak: number;
    best_streak: number;
    streak_due: StreakDue | null;
    levels: LevelRecord[];
    matches: MatchResult[];
    challenges: OwnChallenge[];
    unfinished: Unfinished[];
    tables: PastTable[];
  }

  interface Identity {
    name: string;
    games: number;
  }

  interface JoinPreview {
    link: Identity;
    own: boolean;
    caller: Identity | null;
    name: string;
    played_by_both: number;
  }

  interface LabView {
    problem: ErrorView | null;
    totals: [number, number][];
    race: RaceView | null;
  }

  interface LevelRecord {
    level: "easy" | "medium" | "hard";
    played: number;
    won: number;
    drawn: number;
    best: number;
    boxes_shut: number;
  }

  interface ListedGame {
    unfinished: Unfinished | null;
    match: MatchResult | null;
    table: PastTable | null;
  }

  interface MatchResult {
    id: string;
    level: "easy" | "medium" | "hard";
    day: string | null;
    challenge: boolean;
    ranked: boolean;
    outcome: "win" | "draw" | "loss";
    points: number;
    boxes_shut: number;
    cost_per_box: number;
    finished_at: string;
    variant: string | null;
    decisions: number | null;
    cost_per_decision: number | null;
    on_device: boolean;
  }

  interface Move {
    tiles: number[];
    value: number;
  }

  interface OwnChallenge {
    id: string;
    level: "easy" | "medium" | "hard";
    name: string | null;
    variant: string | null;
    opens_at: string;
  }

  interface PageOfGames {
    page: number;
    pages: number;
    games: ListedGame[];
  }

  interface PastTable {
    finished_at: string;
    game: GameView;
  }

  interface Profile {
    name: string;
    has_recovery_link: boolean;
    devices: number;
  }

  interface PuzzleAnswerView {
    id: string;
    tiles: number[];
    right: boolean;
    moves: WeighedMove[];
  }

  interface PuzzleDayView {
    day: string;
    puzzles: PuzzleView[];
  }

  interface PuzzleProgress {
    answers: PuzzleAnswerView[];
    late: boolean;
    streak: number;
    best_streak: number;
    streak_due: PuzzlesDue | null;
  }

  interface PuzzleView {
    id: string;
    rules: RulesReport;
    goal: string;
    open: number[];
    dice: number[];
    moves: number[][];
  }

  interface PuzzlesDue {
    day: string;
    by: string;
  }

  interface RaceView {
    odds: Duel;
    players: Runner[];
    columns: { [key: string]: number[] };
  }

  interface Record {
    rounds: number | null;
    limit: number | null;
    miss?: "pass" | "out";
    version: number;
    rules_version: number;
    id: string;
    format: "match" | "daily" | "drop-out" | "rounds" | "stake" | "long" | "race" | "first-to";
    level: "easy" | "medium" | "hard" | null;
    day: string | null;
    real_dice: boolean;
    lesson?: boolean;
    on_device?: boolean;
    started_at?: string | null;
    finished_at?: string | null;
    rules: RulesReport;
    commitment: string;
    seed: string | null;
    seats: SeatReport[];
    events: EventReport[];
    result: ResultReport | null;
  }

  interface ResultReport {
    winners: number[];
    reason: string;
  }

  interface Review {
    seats: Account[];
    decisions?: Decision[];
    throws?: Throw[];
  }

  interface RulesReport {
    tiles: number;
    rows?: number;
    dice: number;
    operations?: ("add" | "subtract" | "multiply" | "divide")[];
    cover: "any" | "faces" | "two" | "single";
    one_die: "high-shut" | "never" | "low-total" | "forced" | "high-shut-forced" | "low-total-forced" | "lone-one";
    scoring: "sum" | "digits" | "count";
    start: number[] | null;
    first: number | null;
    bust: number | null;
  }

  interface Runner {
    expected_penalty: number;
    shut_chance: number;
    stops: Stop[];
  }

  interface ScoreCount {
    points: number;
    players: number;
  }

  interface SeatReport {
    name: string;
    computer: "easy" | "medium" | "hard" | null;
    hints: boolean;
    open: boolean;
    handed_over: boolean;
    penalties: number[];
    total: number;
    points: number | null;
    bonus: number | null;
    chips: number;
    out: boolean;
    tiles?: number[];
  }

  interface SeatView {
    name: string;
    computer: "easy" | "medium" | "hard" | null;
    hints: boolean;
    open: boolean;
    handed_over: boolean;
    penalties: number[];
    total: number;
    points: number | null;
    bonus: number | null;
    chips: number;
    out: boolean;
    tiles?: number[];
    mine: boolean;
  }

  interface SecretView {
    secret: string;
  }

  interface Standing {
    rank: number;
    name: string;
    points: number;
    mine: boolean;
    penalties: number[] | null;
  }

  interface Stop {
    count: number;
    penalty: number;
    next: (number | null)[];
  }

  interface StreakDue {
    day: string;
    begun: boolean;
    by: string;
  }

  interface Throw {
    event: number;
    seat: number;
    round: number;
    luck: number;
    cost: number;
  }

  interface TrialView {
    problem: ErrorView | null;
    game: GameView | null;
  }

  interface TriedThrow {
    dice: number[];
    ways: number;
    makes: number | null;
  }

  interface TurnView {
    seat: number;
    round: number;
    open: number[];
    goal: "shut" | "reopen";
    dice: number[] | null;
    moves: number[][];
    counts: number[];
    hint: HintView | null;
    play_off?: number;
  }

  interface Unfinished {
    id: string;
    format: string;
    level: "easy" | "medium" | "hard" | null;
    day: string | null;
    challenge: boolean;
    ranked: boolean;
    name: string | null;
    variant: string | null;
    created_at: string;
    seq: number;
  }

  interface WeighedChoice {
    choice: number[] | number;
    figures: ChoiceFigures;
  }

  interface WeighedMove {
    tiles: number[];
    value: number;
    figures: ChoiceFigures;
  }
}
