"""Shut the Box, with exact odds. These names are the public API; every module is internal."""

from importlib.metadata import version

from shutbox.engine.rules import Rules
from shutbox.odds.library.box import Box
from shutbox.odds.library.contest import contest
from shutbox.odds.library.functions import duel, evaluate, solve
from shutbox.odds.library.simulation import simulate

__version__ = version("shutbox")
__all__ = ["Box", "Rules", "contest", "duel", "evaluate", "simulate", "solve"]
