/** A puzzle among the day's five. */
interface DaysSeries {
  day: string;
  /** Its place, from 1. */
  number: number;
  /** For each of the five, whether it was answered rightly, or null before it has been. */
  marks: (boolean | null)[];
}

/** What a puzzle belongs to. */
type Series = DaysSeries | Omit<Api.Exercise, "puzzle">;

/** A puzzle, as far as this player has got with it. */
interface Posed {
  puzzle: Api.PuzzleView;
  series: Series;
  answer?: Api.PuzzleAnswerView;
}
