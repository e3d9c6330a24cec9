"""Each day's five puzzles, and practice."""
