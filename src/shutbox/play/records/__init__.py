"""A whole game as one file: writing, reading and checking it."""
