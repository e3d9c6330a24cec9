"""The ways in which boxes add up to a game, one to a file."""

from shutbox.engine.formats.drop_out import DropOut
from shutbox.engine.formats.long import Long
from shutbox.engine.formats.match import Match
from shutbox.engine.formats.rounds import Rounds
from shutbox.engine.formats.stake import Stake
from shutbox.engine.position import Format

FORMATS: dict[str, type[Format]] = {
    format.name: format for format in (Match, DropOut, Rounds, Stake, Long)
}
