"""Nobody waits for somebody else's work. Here slow work is held still, so nothing is timed."""

import asyncio
import inspect
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event, Semaphore, current_thread, local

import pytest

from benchmarks._costly import costly_requests
from benchmarks._hoard import Hoard
from shutbox.odds import effort
from shutbox.odds.solver.best_play import best_play
from shutbox.odds.solver.long_game import long_game
from shutbox.server import precedence
from shutbox.server.app import RESOURCES
from shutbox.server.limits import work_pool as workshop
from shutbox.server.limits.rate_limits import RateLimits, TooFastError
from shutbox.server.limits.work_pool import BusyError, Workshop
from shutbox.server.turnstile import Turnstile
from shutbox.store.database import Database
from tests.kit.databases import on_both_databases
from tests.kit.loops import run
from tests.kit.requests import request_from
from tests.kit.serving import Server
from tests.kit.visitor import Visitor, accepted, refused

ANN, HARD = {"name": "Ann"}, {"computer": "hard"}
ROUTES = [route for resource in RESOURCES for route in resource.router.routes]


def advice(visitor, **question):
    return visitor.get("/advice", params={"question": json.dumps({"open": [1, 2], **question})})


@pytest.fixture
def each_job_takes(monkeypatch):
    """Sets the processor time that jobs seem to take, and stops the rate limits' clock."""
    seconds, own = [0], local()

    def thread_time():
        own.begun = not getattr(own, "begun", False)
        return 0 if own.begun else seconds[-1]

    monkeypatch.setattr("shutbox.server.limits.rate_limits.thread_time", thread_time)
    monkeypatch.setattr("shutbox.server.limits.rate_limits.monotonic", lambda: 0)
    return seconds.append


def test_every_route_is_in_the_benchmark_of_stalls():
    tried = costly_requests(Hoard("", [""], [""], [""], "")).keys()
    assert tried - {"the page"} == {route.name for route in ROUTES}


def test_no_route_takes_a_thread_outside_the_workshop():
    assert [route.name for route in ROUTES if not inspect.iscoroutinefunction(route.endpoint)] == []


@on_both_databases
def test_no_game_is_played_or_solved_inside_a_transaction(server, ann, visit, monkeypatch):
    def forbid(_effort):
        raise AssertionError("slow work in a transaction")

    def watched(method):
        def run(database, work):
            return method(database, effort.watched_by(forbid)(work))

        return run

    for name in ("read", "try_write", "read_async", "try_write_async"):
        monkeypatch.setattr(Database, name, watched(getattr(Database, name)))
    monkeypatch.setattr("shutbox.service.games.cache.GameCache.kept", lambda *_: None)
    lobby = ann.start("rounds", rounds=1, seats=[HARD, ANN, {"open": True}])
    bo = visit()
    game = accepted(bo.post(f"/games/{lobby['id']}/join", json={}))
    game = ann.play(game, until=lambda game: game["turn"]["seat"] == 2)
    assert bo.act(bo.play(game), type="rematch")["rematch"]
    assert ann.play(ann.start("daily"))["par"] == ann.start("daily")["par"]


def test_only_quick_work_is_done_on_the_event_loop(server, ann, monkeypatch):
    where, spend = [], effort.spend

    def noting(amount):
        spend(amount)
        where.append(("workshop" in current_thread().name, amount))

    def on_the_loop(game, **action):
        where.clear()
        ann.act(game, **action)
        return sum(amount for in_workshop, amount in where if not in_workshop), where

    monkeypatch.setattr(effort, "spend", noting)
    spent, everything = on_the_loop(ann.start(), type="roll")
    assert spent == sum(amount for _, amount in everything) > 0

    crowd = ann.start("drop-out", limit=10**6, real_dice=True, seats=[ANN, *[HARD] * 11])
    unsolved = ann.start("long", real_dice=True, seats=[ANN, HARD])
    unsolved = ann.act(ann.act(unsolved, type="roll", dice=[1, 2]), type="shut", tiles=[1, 2])
    long_game.cache_clear()
    unsolved = ann.act(ann.act(unsolved, type="roll", dice=[1, 2]), type="shut", tiles=[3])
    for game, action in [
        (crowd, {"type": "leave", "tiles": [1]}),
        (unsolved, {"type": "roll", "dice": [1, 2]}),
    ]:
        spent, everything = on_the_loop(game, **action)
        assert spent <= effort.QUICK < sum(amount for _, amount in everything)


@contextmanager
def solving_held(monkeypatch):
    """Yields a semaphore that counts the requests for advice which have begun, and are stuck."""
    begun, go_on = Semaphore(0), Event()

    def stuck(*problem):
        begun.release()
        go_on.wait()
        return best_play(*problem)

    monkeypatch.setattr("shutbox.server.routes.odds.best_play", stuck)
    try:
        yield begun
    finally:
        go_on.set()


@on_both_databases
def test_a_match_is_played_while_anothers_work_is_stuck(server, ann, visit, monkeypatch):
    monkeypatch.setattr(workshop, "WAIT_SECONDS", None)
    hog = visit()
    hog.post("/me")
    with ThreadPoolExecutor(20) as pool:
        with solving_held(monkeypatch) as begun:
            asked = [pool.submit(advice, hog) for _ in range(20)]
            begun.acquire()
            assert ann.play(ann.start(level="hard"))["status"] == "finished"
            assert not begun.acquire(blocking=False), "the rest wait behind the first"
        assert {each.result().status_code for each in asked} == {200}


@pytest.mark.limit(
    "Work at once", "1 request for a visitor or an address's strangers, 4 for an address, 8 in all"
)
@pytest.mark.limit("Waiting for a turn", "5 s")
@pytest.mark.parametrize(
    ("senders", "at_once", "refusal"),
    [
        (lambda number: request_from("ann"), 1, TooFastError),
        (lambda number: request_from(), 1, BusyError),
        (lambda number: request_from(str(number)), 4, BusyError),
        (lambda number: request_from(address=str(number)), 8, BusyError),
    ],
)
def test_so_much_work_is_done_at_once(senders, at_once, refusal, monkeypatch):
    assert workshop.WAIT_SECONDS == 5
    monkeypatch.setattr(workshop, "WAIT_SECONDS", 0)
    shop, go_on = Workshop(RateLimits(600)), Event()

    async def crowd():
        jobs = [asyncio.create_task(shop.do(senders(n), go_on.wait)) for n in range(at_once + 2)]
        refusals = await asyncio.gather(*jobs[at_once:], return_exceptions=True)
        go_on.set()
        return await asyncio.gather(*jobs[:at_once]), [type(each) for each in refusals]

    assert run(crowd()) == ([True] * at_once, [refusal] * 2)
    shop.close()


@pytest.mark.limit(
    "Work a minute", "6 s for a visitor, 30 s for an address's strangers, 60 s for an address"
)
def test_work_is_charged_for(tmp_path, each_job_takes):
    def answered(visitor):
        statuses = [advice(visitor).status_code for _ in range(12)]
        assert statuses == sorted(statuses)
        return statuses.count(200)

    with (
        Server(tmp_path / "db", rate_limit=600) as server,
        Visitor(server.url) as ann,
        Visitor(server.url) as stranger,
    ):
        game = ann.start()
        each_job_takes(3)
        assert answered(ann) == 2
        refused(advice(ann), 429, "too-fast", "seconds of work for one visitor: 6 a minute")
        assert ann.act(game, type="roll")["seq"] == 1, "an ordinary move is no work"
        assert answered(stranger) == 10
        each_job_takes(0)
        assert stranger.post("/me").status_code == 200
        each_job_takes(3)
        for number in range(4):
            stranger.headers["Cookie"] = f"shutbox={number}"
            assert answered(stranger) == 2
        stranger.headers["Cookie"] = "shutbox=another"
        refused(advice(stranger), 429, "too-fast", "for one address: 60 a minute")


@pytest.mark.limit("Work a minute, to read, watch or act in a game", "Half as much again")
def test_a_game_goes_on_for_someone_who_has_had_their_share(tmp_path, each_job_takes):
    with Server(tmp_path / "db", rate_limit=600) as server, Visitor(server.url) as ann:
        game = ann.start()
        rolled = ann.act(game, type="roll")
        each_job_takes(6)
        advice(ann)
        refused(advice(ann), 429, "too-fast")
        each_job_takes(1)
        assert ann.act(game, type="roll") == ann.read(game) == rolled
        with ann.stream("GET", f"/games/{game['id']}/stream") as stream:
            assert stream.status_code == 200
        refused(ann.get(f"/games/{game['id']}"), 429, "too-fast", "9 a minute")


def test_thirty_pupils_with_no_cookie_get_their_advice(tmp_path, each_job_takes, monkeypatch):
    """Each asks five times in a minute, and each answer costs more than the costliest does."""
    monkeypatch.setattr(workshop, "WAIT_SECONDS", None)
    each_job_takes(0.19)
    with (
        Server(tmp_path / "db", rate_limit=600) as server,
        Visitor(server.url) as pupils,
        ThreadPoolExecutor(30) as pool,
    ):
        answers = pool.map(lambda n: advice(pupils, goal=f"at-most:{n % 30}"), range(150))
        assert [accepted(each)["problem"] for each in answers] == [None] * 150


def test_slow_work_pauses_only_while_brief_work_is_under_way(monkeypatch):
    now, pauses = [0.0], []
    monkeypatch.setattr(precedence, "thread_time", lambda: now[-1])
    monkeypatch.setattr(precedence, "sleep", pauses.append)

    def paused_at(seconds):
        now.append(seconds)
        pauses.clear()
        effort.spend(1)
        return bool(pauses)

    order = precedence.Precedence()
    with order.perhaps_slow():
        with order.brief():
            assert [paused_at(each) for each in (0.01, 0.06, 0.06, 0.07)] == [False, True] * 2
        assert not paused_at(1)


def test_others_come_in_between_the_requests_of_a_flood():
    turnstile, entered = Turnstile(), []

    async def enter(name):
        await turnstile.enter(("visitor", name))
        entered.append(name)

    async def flood():
        await asyncio.gather(*map(enter, ["hog"] * 50 + ["ann"]))

    run(flood())
    assert entered == ["hog", "ann"] + ["hog"] * 49
