"""Shut the Box, with exact odds. These names are the public API; every module is internal."""

from shutbox.engine.rules import Rules
from shutbox.odds.library.box import Box
from shutbox.odds.library.functions import duel, evaluate, solve
from shutbox.odds.library.simulation import simulate

__all__ = ["Box", "Rules", "duel", "evaluate", "simulate", "solve"]
