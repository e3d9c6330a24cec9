"""Shut the Box, with exact odds. These names are the public API; every module is internal."""

from shutbox.engine.rules import Rules
from shutbox.odds.library import duel, evaluate, solve
from shutbox.odds.simulation import simulate
from shutbox.odds.stepping import Box

__all__ = ["Box", "Rules", "duel", "evaluate", "simulate", "solve"]
