"""Shut the Box, with exact odds. These four names are the public API; every module is internal."""

from shutbox.engine.rules import Rules
from shutbox.odds.library import duel, evaluate, solve

__all__ = ["Rules", "duel", "evaluate", "solve"]
