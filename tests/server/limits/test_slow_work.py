"""Nobody waits for somebody else's work. Here slow work is held still, so nothing is timed."""

import asyncio
import json
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event, Semaphore

import pytest

from shutbox.odds.solver.best_play import BestPlay
from shutbox.play.table import Table
from shutbox.server.limits import queues
from shutbox.server.limits.queues import BusyError
from shutbox.server.limits.rate_limits import TooFastError
from shutbox.server.process.work_pool import Done
from tests.kit.clients import client
from tests.kit.databases import on_both_databases
from tests.kit.serving import Server
from tests.kit.visitor import Visitor, accepted, refused

ANN, HARD = {"name": "Ann"}, {"computer": "hard"}


def advice(visitor, **question):
    return visitor.get("/advice", params={"question": json.dumps({"open": [1, 2], **question})})


class WatchedPool:
    """The real pool, but its questions can be held, and its jobs can seem to take any time."""

    def __init__(self):
        self.seconds, self.questions, self.begun, self.go_on = 0, 0, Semaphore(0), Event()
        self.go_on.set()
        self._threads = ThreadPoolExecutor(10)

    def submit(self, job) -> Future[Done]:
        return self._threads.submit(self._run, job)

    def _run(self, job):
        if "function advice" in repr(job):
            self.questions += 1
            self.begun.release()
            self.go_on.wait()
        return Server.pool.submit(job).result()._replace(seconds=self.seconds)

    def close(self):
        self.go_on.set()
        self._threads.shutdown()


@pytest.fixture
def server(new_db, monkeypatch):
    monkeypatch.setattr("shutbox.server.limits.rate_limits.monotonic", lambda: 0)
    server = Server(new_db(), rate_limit=600)
    server.pool = WatchedPool()
    with server:
        yield server


def test_only_a_match_is_played_or_solved_in_the_servers_own_process(
    server, ann, visit, monkeypatch
):
    monkeypatch.delattr(Table, "after")
    monkeypatch.delattr(BestPlay, "__init__")
    bo = visit()
    lobby = ann.start(
        "drop-out", variant="ten", seats=[HARD, ANN | {"hints": True}, {"open": True}]
    )
    game = bo.act(accepted(bo.post(f"/games/{lobby['id']}/join", json={})), type="hand-over")
    game = ann.act(ann.play(ann.read(game)), type="rematch")
    record = accepted(ann.get(f"/games/{game['id']}/record"))
    challenge = accepted(ann.post("/challenges", json={"variant": "times-tables"}))
    assert ann.play(ann.start(challenge=challenge["id"]))["par"]
    assert visit().post("/records", json=record).status_code == 201
    puzzle = accepted(ann.get("/daily/today/puzzles"))["puzzles"][0]
    accepted(ann.post(f"/puzzles/{puzzle['id']}/answers", json={"tiles": puzzle["moves"][0]}))
    for path in ("games", "history", "export", "export.csv"):
        assert ann.get(f"/me/{path}").is_success
    for path in (
        f"/games/{game['id']}/review",
        "/puzzles/practice",
        "/daily/today/puzzles/answers",
    ):
        accepted(ann.get(path))


@on_both_databases
def test_games_are_played_while_others_work_is_stuck(server, ann, visit):
    hogs = [visit() for _ in range(3)]
    for hog in hogs:
        hog.post("/me")
    table = ann.start("rounds", rounds=1, seats=[ANN, HARD])
    server.pool.go_on.clear()
    with ThreadPoolExecutor(21) as threads:
        asked = [threads.submit(advice, hogs[n % 3], goal=f"at-most:{n}") for n in range(21)]
        server.pool.begun.acquire(), server.pool.begun.acquire()
        for game in (table, ann.start(level="hard")):
            assert ann.read(ann.play(game))["status"] == "finished"
        assert server.pool.questions == 2, "the rest wait their turn"
        server.pool.go_on.set()
        assert {each.result().status_code for each in asked} == {200}


@pytest.mark.parametrize(
    ("senders", "at_once", "refusal"),
    [
        (lambda number: client("ann"), 1, TooFastError),
        (lambda number: client(), 2, BusyError),
        (lambda number: client(str(number)), 4, BusyError),
        (lambda number: client(address=str(number)), 8, BusyError),
    ],
)
def test_so_many_have_a_thread_at_once(server, senders, at_once, refusal, monkeypatch):
    monkeypatch.setattr(queues, "WAIT_SECONDS", 0)

    async def crowd():
        async def ask(number):
            async with server.context.threads.turn(senders(number)):
                return await go_on.wait()

        go_on = asyncio.Event()
        jobs = [asyncio.create_task(ask(number)) for number in range(at_once + 2)]
        refusals = await asyncio.gather(*jobs[at_once:], return_exceptions=True)
        go_on.set()
        return await asyncio.gather(*jobs[:at_once]), [type(each) for each in refusals]

    assert server.run(crowd()) == ([True] * at_once, [refusal] * 2)


def test_work_is_charged_for_but_stops_no_game(server, ann, visit):
    def answered(visitor):
        statuses = [advice(visitor, goal=f"at-most:{next(numbers)}").status_code for _ in range(12)]
        assert statuses == sorted(statuses)
        return statuses.count(200)

    numbers, stranger = iter(range(1000)), visit()
    match, table = ann.start(), ann.start("rounds", seats=[ANN])
    server.pool.seconds = 3
    assert answered(ann) == 2
    refused(advice(ann), 429, "too-fast", "seconds of work for one visitor: 6 a minute")
    assert answered(stranger) == 10
    assert stranger.post("/me").status_code == 200
    for number in range(4):
        stranger.headers["Cookie"] = f"shutbox={number}"
        assert answered(stranger) == 2
    stranger.headers["Cookie"] = "shutbox=another"
    refused(advice(stranger), 429, "too-fast", "for one address: 60 a minute")

    assert ann.act(table, type="roll") == ann.act(table, type="roll") == ann.read(table)
    refused(ann.get(f"/games/{table['id']}"), 429, "too-fast", "seconds of play for one visitor: 9")
    assert ann.act(match, type="roll")["seq"] == 1
    assert len(accepted(ann.get("/me/export"))["games"]) == 2, "nor is an export ever cut off"


def test_a_request_that_has_written_is_not_refused_for_its_work(server, ann):
    ann.post("/me")
    server.pool.seconds = 100
    assert ann.start("rounds", seats=[ANN])["seq"] == 0


def test_a_class_with_no_cookies_is_never_refused_and_equal_questions_are_worked_out_once(server):
    box, tiles = {"rows": 2, "operations": ["add", "multiply"]}, list(range(1, 19))
    server.pool.seconds = 3

    def ask(number):
        spelt = dict(reversed(box.items())) if number % 2 else box
        return accepted(advice(pupils, rules=spelt, open=tiles))

    with Visitor(server.url) as pupils, ThreadPoolExecutor(60) as threads:
        first, *others = threads.map(ask, range(60))
        assert (first["problem"], others, server.pool.questions) == (None, [first] * 59, 1)
        server.pool.seconds = 0.17
        answers = threads.map(lambda n: advice(pupils, goal=f"at-most:{n}"), range(150))
        assert [accepted(each)["problem"] for each in answers] == [None] * 150
