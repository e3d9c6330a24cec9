"""What is kept of how a game ended, so that a list of games replays none of them."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from shutbox.engine.format import Outcome
from shutbox.engine.position import Position, Result, Score
from shutbox.play.game import Game
from shutbox.play.review import review
from shutbox.play.table import Table
from shutbox.play.views import GameView, Viewpoint, game_view, may_undo

SUMMARY_VERSION = 1


@dataclass(frozen=True, slots=True)
class MatchScore:
    """The player's side of a match."""

    outcome: Outcome
    points: int
    penalties: tuple[int, ...]
    cost: float
    decisions: int

    @property
    def cost_per_decision(self) -> float | None:
        return self.cost / self.decisions if self.decisions else None


Summary = dict[str, Any]
GameEnding = MatchScore | Summary


def ending_of(game: Game) -> GameEnding | None:
    result = game.setup.format.personal_result(game.position)
    if result is None:
        return _summary(game)
    penalties, own = game.position.scores[result.seat].penalties, review(game).seats[result.seat]
    return MatchScore(result.outcome, result.points, penalties, own.cost, own.decisions)


def _summary(game: Game) -> Summary | None:
    """Of a table, as JSON. It holds no name, so that deleting a visitor leaves none behind."""
    table, position = game.table, game.position
    if not position.result:
        return None
    return {
        "version": SUMMARY_VERSION,
        "seq": game.seq,
        "events": len(game.steps),
        "chairs": table.chairs,
        "handed_over": [seat.handed_over for seat in table.seats],
        "scores": [asdict(score) for score in position.scores],
        "notes": position.notes,
        "result": asdict(position.result),
        "undoer": table.last_to_act() if may_undo(game, set(range(len(table.seats)))) else None,
    }


def view_of_summary(unplayed: Game, summary: Summary, viewer: Viewpoint) -> GameView:
    """The Game as it ended, without its events."""
    setup, chairs, result = unplayed.setup, tuple(summary["chairs"]), summary["result"]
    seats = tuple(
        replace(setup.seats[chair], vacant=False, handed_over=handed_over)
        for chair, handed_over in zip(chairs, summary["handed_over"], strict=True)
    )
    scores = (Score(**each | {"penalties": tuple(each["penalties"])}) for each in summary["scores"])
    ending = Result(tuple(result["winners"]), result["reason"])
    position = Position(setup.rules, tuple(scores), None, ending, summary["notes"])
    table = Table(setup.format, position, seats, chairs, setup.real_dice)
    view = game_view(replace(unplayed, table=table, seq=summary["seq"]), viewer)
    view["event_count"] = summary["events"]
    view["may_undo"] = not viewer.on_device and summary["undoer"] in viewer.mine
    return view
