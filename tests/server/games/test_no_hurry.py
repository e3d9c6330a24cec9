import pytest

from shutbox.play.records.record import read_record
from shutbox.play.records.verify import verify
from tests.kit.visitor import accepted, refused

ANN, OPEN = {"name": "Ann"}, {"open": True}
THREE_DAYS = 3 * 24 * 3600


@pytest.fixture
def table(ann, visit):
    """Gives a guest, and the table that they have joined."""

    def join(*more_seats):
        game = ann.start("rounds", rounds=1, seats=[ANN, OPEN, *more_seats], no_hurry=True)
        bo = visit()
        return bo, accepted(bo.post(f"/games/{game['id']}/join", json={"name": "Bo"}))

    return join


def test_a_guest_may_start_only_after_three_days(server, table):
    bo, game = table(OPEN)
    assert (game["no_hurry"], game["idle_in"]) == (True, THREE_DAYS)
    server.now += THREE_DAYS - 1
    refused(bo.attempt(game, type="start"), 403, "not-host", "three days")
    server.now += 1
    assert bo.act(game, type="start")["status"] == "playing"


def test_a_seat_is_safe_for_three_days_from_its_last_move(server, ann, table):
    bo, game = table()
    server.now += THREE_DAYS - 1
    game = ann.act(game, type="roll", count=2)
    server.restart()
    server.now += THREE_DAYS - 1
    refused(bo.attempt(game, type="hand-over", seat=0), 403, "not-idle", "three days")
    server.now += 1
    assert bo.act(game, type="hand-over", seat=0)["seats"][0]["handed_over"]


def test_its_record_verifies_and_its_rematch_has_no_hurry(ann, table):
    bo, game = table()
    game = bo.play(ann.play(game, until=lambda game: game["turn"]["seat"] == 1))
    verify(read_record(ann.get(f"/games/{game['id']}/record").content))
    rematch = ann.read({"id": bo.act(game, type="rematch")["rematch"]})
    assert (rematch["no_hurry"], rematch["idle_in"]) == (True, THREE_DAYS)


def test_only_an_online_table_that_asks_has_no_hurry(ann):
    usual = ann.start("rounds", seats=[ANN, OPEN])
    assert (usual["no_hurry"], usual["idle_in"]) == (False, 90)
    assert ann.start("rounds", seats=[ANN], no_hurry=True)["no_hurry"] is False
    match = ann.post("/games", json={"format": "match", "no_hurry": True})
    refused(match, 422, "bad-input", "no_hurry")
