"""The long game: on one box, the first seat shuts tiles and the second reopens them."""

from dataclasses import dataclass, replace

from shutbox.engine.format import Format, Objective
from shutbox.engine.position import Position, Turn
from shutbox.engine.rule_errors import IllegalPlayError, SettingsError
from shutbox.engine.rules import Rules

MOST_TILES = 12
MOST_TURNS = 2000
SHUTTER, OPENER = 0, 1


@dataclass(frozen=True)
class Long(Format):
    name = "long"
    has_penalties = False
    has_review = False

    def check(self, rules: Rules, seats: int) -> None:
        if seats != 2:
            raise SettingsError(f"The long game has 2 seats, not {seats}.", "long-seats")
        if rules.dice > 2 or rules.tiles > MOST_TILES:
            raise SettingsError(
                f"The long game takes at most {MOST_TILES} tiles and two dice.", "long-box"
            )
        if rules.rows > 1:
            detail = "The long game is played on one row. Use one, or choose another format."
            raise SettingsError(detail, "long-rows")
        if rules.start or rules.first or rules.bust:
            detail = "The long game goes on with the box as it stands: no start, first or bust."
            raise SettingsError(detail, "long-rules")

    def after_turn(self, position: Position, turn: Turn) -> Position:
        if not turn.targets(position.rules):
            reason = "shut-the-box" if turn.seat == SHUTTER else "reopened-the-box"
            return position.with_result((turn.seat,), reason)
        if sum(score.turns for score in position.scores) == MOST_TURNS:
            return position.with_result((SHUTTER, OPENER), "out-of-turns")
        # Until a tile is shut there is nothing to reopen, so the first seat begins again.
        if turn.doubled or turn.open == position.rules.fresh:
            following = Turn(turn.seat, turn.round, turn.open, turn.direction)
        elif turn.seat == SHUTTER:
            following = Turn(OPENER, turn.round, turn.open, "reopen")
        else:
            following = Turn(SHUTTER, turn.round + 1, turn.open, "shut")
        return replace(position, turn=following)

    def earns_another(self, rules: Rules, turn: Turn) -> bool:
        return turn.doubled and turn.open not in (0, rules.fresh)

    def check_leaving(self) -> None:
        raise IllegalPlayError("no-leaving", "Doubles matter in this game, so give every throw.")

    @property
    def objective(self) -> Objective:
        return "turn-every-tile"
