from contextlib import contextmanager
from threading import Event

from tests.kit.databases import on_both_databases
from tests.kit.serving import Server
from tests.kit.visitor import PATIENCE_SECONDS, Visitor, refused


def ids(stream):
    return (int(line[4:]) for line in stream.iter_lines() if line.startswith("id: "))


@on_both_databases
def test_a_watcher_hears_of_each_change_made_by_any_process(server, ann, visit):
    game = ann.start("rounds", seats=[{"name": "Ann"}, {"open": True}])
    with visit().stream("GET", f"/games/{game['id']}/stream") as stream:
        heard = ids(stream)
        assert (next(heard), stream.headers["Content-Type"]) == (
            0,
            "text/event-stream; charset=utf-8",
        )
        game = visit().post(f"/games/{game['id']}/join", json={}).json()
        assert next(heard) == 1
        with Server(server.db) as other, Visitor(other.url) as elsewhere:
            elsewhere.cookies = ann.cookies
            elsewhere.act(game, type="roll")
        assert next(heard) == 2


def test_a_stream_is_refused_before_it_begins(ann, visit):
    refused(visit().get(f"/games/{ann.start('daily')['id']}/stream"), 403, "private-game")
    refused(ann.get("/games/nothing/stream"), 404, "no-such-game")


def test_the_end_of_a_stream_frees_what_it_held(server, ann, monkeypatch):
    watching, ended = server.streams.watching, Event()

    @contextmanager
    def watch_and_tell(*stream):
        try:
            with watching(*stream) as seqs:
                yield seqs
        finally:
            ended.set()

    monkeypatch.setattr(server.streams, "watching", watch_and_tell)
    game = ann.start()
    with ann.stream("GET", f"/games/{game['id']}/stream"):
        assert list(server.streams.watched) == [game["id"]]
    assert ended.wait(PATIENCE_SECONDS)
    assert server.streams.watched == {}


def test_stopping_the_server_or_deleting_the_game_ends_its_streams_cleanly(server, ann, visit):
    for end in (server.restart, lambda: ann.delete("/me")):
        with visit().stream("GET", f"/games/{ann.start()['id']}/stream") as stream:
            heard = ids(stream)
            assert next(heard) == 0
            end()
            # A stream that had to be cut off would raise here.
            assert list(heard) == []
