"""What the queries give, where a worker process needs it too. This imports no SQLAlchemy."""

import time
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import PlainSerializer

from shutbox.engine.format import Outcome
from shutbox.engine.levels import Level


def iso_time(seconds: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))


# Whole seconds since 1970, which the API writes in ISO 8601.
Time = Annotated[int, PlainSerializer(iso_time, return_type=str)]


@dataclass(frozen=True, slots=True)
class GameInfo:
    """What is kept about a game, other than its play."""

    owners: dict[int, str]  # by chair
    names: dict[int, str]  # by chair
    host_id: str | None = None
    challenge_id: str | None = None
    closes_at: int | None = None  # when its challenge does
    variant: str | None = None  # a match's, unless it has its level's box
    challenge_name: str | None = None
    moved_at: int | None = None  # at an online table, when it last got anywhere
    finished_at: int | None = None
    rematch_id: str | None = None
    set_aside: bool | None = None  # it lost its rank when two histories were joined
    on_device: bool = False  # it was played there, and uploaded once it was over
    created_at: int = 0
    seq: int = 0  # read with the rest, so that the play shown is of the same moment


@dataclass(frozen=True, slots=True)
class MatchResult:
    id: str  # its game's
    level: Level
    day: str | None
    challenge: bool
    ranked: bool
    outcome: Outcome
    points: int
    boxes_shut: int
    cost_per_box: float
    finished_at: Time
    variant: str | None
    decisions: int | None
    cost_per_decision: float | None
    on_device: bool
    name: str | None = None  # its challenge's, which is read from there


@dataclass(frozen=True, slots=True)
class PuzzleAnswer:
    puzzle_id: str
    day: str | None  # none in practice
    number: int
    puzzle: dict[str, Any]  # its `tiles`, `goal`, `open` and `dice`
    tiles: list[int]
    right: bool
    answered_at: int
