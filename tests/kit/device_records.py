"""Records as a device would upload them."""

from random import Random

from pydantic_core import to_jsonable_python

from shutbox.play.records.record import record_of
from shutbox.play.setup import Setup
from shutbox.play.views import Viewpoint
from tests.kit.playing import play_at_random
from tests.kit.serving import seed_number

MATCH = Setup.match("medium")


def as_uploaded(game):
    people = [number for number, seat in enumerate(game.setup.seats) if not seat.computer]
    names = {number: f"Seat {number}" for number in people}
    viewer = Viewpoint(game_id="x", names=names, mine={*names}, seed_revealed=True, on_device=True)
    return to_jsonable_python(record_of(game, viewer))


def device_record(setup=MATCH, number=0):
    return as_uploaded(play_at_random(setup, seed_number(number), Random(number)))
