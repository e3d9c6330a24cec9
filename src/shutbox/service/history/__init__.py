"""A visitor's past games, as lists and as files."""
