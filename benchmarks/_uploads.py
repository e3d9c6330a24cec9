"""The costliest bodies for `POST /api/records`. Each is big, so only a few are ever made."""

from functools import cache

from pydantic_core import to_json

from shutbox.engine.dice import commitment
from shutbox.engine.formats.rounds import Rounds
from shutbox.engine.plays import Leave, Roll
from shutbox.engine.rules import Rules
from shutbox.play.events import Event, HandOver, TakeBack, Undo
from shutbox.play.game import MOST_EVENTS, Game
from shutbox.play.records.record import Record, record_of
from shutbox.play.records.upload import LONGEST_UPLOAD
from shutbox.play.setup import Seat, Setup
from shutbox.play.views import Viewpoint
from shutbox.server.limits.request_body import LARGEST_UPLOAD

DIFFERENT = 8  # more than a visitor's work for a minute can check


def longest(number: int) -> bytes:
    """Its dice are all real, so with another seed it is another game."""
    return _with_seed(number % DIFFERENT)


@cache
def empty_lists() -> bytes:
    """The slowest kind of value to parse, for its length."""
    event = b'{"type":"roll","seat":0,"round":1,"open":[],"more":[%s[]]}' % (b"[]," * 349_000)
    return b'{"version":2,"events":[%s]}' % b",".join([event] * (LARGEST_UPLOAD // len(event)))


@cache
def many_tiles() -> bytes:
    """It has a record's shape, so it is checked, and quoted in the refusal."""
    record = _dithering()
    return to_json(record | {"events": [record["events"][0] | {"open": (1,) * 500_000}] * 4})


@cache
def _with_seed(number: int) -> bytes:
    seed = number.to_bytes(32)
    return to_json(_dithering() | {"seed": seed.hex(), "commitment": commitment(seed)})


@cache
def _dithering() -> Record:
    """Throws are taken back for as long as is allowed, and a seat then comes and goes."""
    setup = Setup(Rounds(1), Rules(tiles=12, dice=4), (Seat(),), real_dice=True)
    events: list[Event] = [Roll(0, (6, 6, 6, 6)), Undo(0)] * (MOST_EVENTS // 2)
    events += [HandOver(0), TakeBack(0)] * ((LONGEST_UPLOAD - len(events) - 1) // 2)
    game = Game.new(setup, b"").after([*events, Leave(0, ())], 0)
    return record_of(game, Viewpoint(names={0: "Hog"}))
