"""The ways in which boxes add up to a game, one to a file."""

from shutbox.engine.formats.match import Match
from shutbox.engine.position import Format

FORMATS: dict[str, type[Format]] = {Match.name: Match}
