"""The Daily and challenges, with their leaderboards."""
