"""The ways in which boxes add up to a game, one to a file."""

from shutbox.engine.format import Format
from shutbox.engine.formats.drop_out import DropOut
from shutbox.engine.formats.first_to import FirstTo
from shutbox.engine.formats.long import Long
from shutbox.engine.formats.match import Match
from shutbox.engine.formats.race import Race
from shutbox.engine.formats.rounds import Rounds
from shutbox.engine.formats.stake import Stake

FORMATS: dict[str, type[Format]] = {
    kind.name: kind for kind in (Match, DropOut, Rounds, Stake, Long, Race, FirstTo)
}
TABLE_FORMATS = {name: kind for name, kind in FORMATS.items() if kind.for_tables}
