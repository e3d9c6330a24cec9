"""Two things happen to one identity at once, and it ends as if they had taken turns."""

import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from itertools import count
from threading import Barrier

import httpx
import pytest

from shutbox.engine.rule_errors import RuleError
from shutbox.play.actions import Action
from shutbox.service.errors import IdentityBusyError
from shutbox.service.games.actions import Actions
from shutbox.service.games.cache import GameCache
from shutbox.service.history.export import Export
from shutbox.service.history.lists import read_history
from shutbox.service.resources import Resources
from shutbox.service.services import Services
from shutbox.service.visitors.callers import Caller
from shutbox.service.visitors.nicknames import could_be_generated
from shutbox.store import schema
from shutbox.store.database import Database
from shutbox.store.errors import DatabaseAwayError
from shutbox.store.queries import erasure_queries, visitor_queries
from tests.kit.databases import on_both_databases
from tests.kit.device_records import device_record
from tests.kit.loops import run
from tests.kit.serving import Server, process
from tests.kit.visitor import Visitor, accepted, first_choice, join, link_of, refused

ACTS = ["ann joins bo", "bo joins ann", "delete ann", "delete bo", "export", "upload", "finish"]
TABLES = schema.metadata.sorted_tables


class KilledError(Exception):
    pass


class NoSuchMomentError(Exception):
    pass


class Couple:
    """Each has a past. Ann is one action from the end of a Daily that Bo began first."""

    def __init__(self, server, ann, bo):
        for visitor, name in ((ann, "Ann"), (bo, "Bo")):
            visitor.patch("/me", json={"name": name})
            server.now += 1
            server.play(visitor, visitor.start("daily"))
        table = ann.start("rounds", seats=[{"name": "Ann"}, {"open": True}])
        accepted(bo.post(f"/games/{table['id']}/join", json={}))
        server.set_time("2026-06-16T12:00Z")
        bo.start("daily")
        server.now += 1
        with Visitor(server.url) as scout:
            last = server.play(scout, scout.start("daily"))["seq"] - 1
            scout.delete("/me")
        self.game = server.play(ann, ann.start("daily"), until=lambda game: game["seq"] == last)
        self.tokens = {"ann": ann.token, "bo": bo.token}
        self.links = {"ann": link_of(ann)["secret"], "bo": link_of(bo)["secret"]}
        self.record = json.dumps(device_record()).encode()
        # Its own, which outlives the server.
        self.database = Database(str(server.db))
        self.services = Services(replace(server.services.resources, database=self.database))
        self._execute([f"CREATE TABLE kept_{t} AS SELECT * FROM {t}" for t in TABLES])

    def _execute(self, statements):
        def work(db):
            # PostgreSQL takes them all in one round trip, and this is done thousands of times.
            for each in statements if db.dialect.name == "sqlite" else [";".join(statements)]:
                db.exec_driver_sql(each)

        self.database.write(work)

    def rewind(self):
        emptying = [f"DELETE FROM {t}" for t in reversed(TABLES)]
        self._execute(emptying + [f"INSERT INTO {t} SELECT * FROM kept_{t}" for t in TABLES])
        self.cookies, self._cache = dict(self.tokens), GameCache(self.services.resources)

    def attempt(self, act):
        """What its sender is told."""
        words = act.split()
        who = words[0] if "joins" in words else "bo" if "bo" in words else "ann"
        caller, visitors = Caller([self.cookies[who]]), self.services.visitors
        try:
            match words:
                case [_, "joins", other]:
                    return visitors.recover(caller, self.links[other], join=True).name
                case ["delete", _]:
                    return visitors.delete(caller)
                case ["export"]:
                    export = Export(self.services.resources, self.services.identity_changes, caller)
                    kept = json.loads(b"".join(export.as_json()))
                    assert all(any(s["mine"] for s in each["seats"]) for each in kept["games"])
                    return kept["me"]["name"], *(len(kept[k]) for k in ("games", "leaderboards"))
                case ["upload"]:
                    return bool(self.services.uploads.keep(caller, self.record)[0].seated)
                case ["finish"]:
                    action, game = Action(**first_choice(self.game)), self.game
                    actions = Actions(self.services.resources, self._cache)  # one for each loop
                    view = run(actions.act(caller, game["id"], game["seq"], action))
                    return json.loads(view)["ranked"]
        finally:
            self.cookies[who] = caller.token or self.cookies[who]

    def told(self, act):
        """As the page does, it asks again if the identity is busy."""
        try:
            return self.attempt(act)
        except IdentityBusyError:
            self.services.identity_changes.finish_all()
            return self.told(act)
        except RuleError:
            return "refused"

    def state(self):
        rows = self.database.read(lambda db: {t.name: db.execute(t.select()).all() for t in TABLES})
        scores = sorted((row.challenge_id, row.points) for row in rows["entries"])
        assert scores == sorted((row.day, row.points) for row in rows["results"] if row.ranked)
        tallied = [[(row.challenge_id, row.points)] * row.players for row in rows.pop("tallies")]
        assert scores == sorted(score for each in tallied for score in each)
        return *map(self._seen_by, self.cookies.values()), *map(len, rows.values())

    def _seen_by(self, token):
        history = read_history(self.services.resources, Caller([token]))
        name = history.me and history.me.name
        matches = sorted((each.day or "", each.ranked, each.points) for each in history.matches)
        chosen = name and not could_be_generated(name) and name
        return chosen, history.streak, tuple(matches), len(history.unfinished)

    def in_turn(self, *acts):
        self.rewind()
        return [self.told(act) for act in acts], self.state()

    def either_order(self, first, second):
        (told, state), (told_back, state_back) = (
            self.in_turn(first, second),
            self.in_turn(second, first),
        )
        return [(told, state), (told_back[::-1], state_back)]


@pytest.fixture(scope="module")
def couples():
    """One for each database, kept from test to test, since every trial begins with a rewind."""
    kept = {}
    yield kept
    for couple in kept.values():
        couple.database.close()


@pytest.fixture
def couple(couples, backend, new_db):
    if backend not in couples:
        with Server(new_db()) as server, Visitor(server.url) as ann, Visitor(server.url) as bo:
            couples[backend] = Couple(server, ann, bo)
    return couples[backend]


def interrupted(couple, act, moment, interruption):
    """Runs `interruption` just before one of an act's transactions. Fails if it has no such one."""
    database, transactions = couple.database, count()

    def pausing(transact, work):
        if next(transactions) == moment:
            patch.undo()
            interruption()
        return transact(work)

    with pytest.MonkeyPatch.context() as patch:
        # An action's transactions are awaited, but they too pause before they begin.
        for kind in ("read", "try_write", "read_async", "try_write_async"):
            patch.setattr(database, kind, partial(pausing, getattr(database, kind)))
        told = couple.told(act)
    if next(transactions) <= moment:
        raise NoSuchMomentError
    return told


@on_both_databases
@pytest.mark.parametrize("first", ACTS)
def test_anything_may_come_between_any_two_transactions(couple, first):
    for second in ACTS:
        allowed = couple.either_order(first, second)
        with suppress(NoSuchMomentError):
            for moment in count():
                couple.rewind()
                told = []
                own = interrupted(
                    couple, first, moment, lambda t=told, s=second: t.append(couple.told(s))
                )
                assert ([own, *told], couple.state()) in allowed, (second, moment)
        assert moment >= 1


@on_both_databases
@pytest.mark.parametrize("first", ACTS)
def test_anything_may_follow_a_kill_between_any_two_transactions(couple, first):
    def kill():
        raise KilledError

    for second in ACTS:
        # What was cut off has happened whole, or not at all.
        both, alone = couple.in_turn(first, second), couple.in_turn(second)
        allowed = [(told[-1], state) for told, state in (both, alone)]
        with suppress(NoSuchMomentError):
            for moment in count():
                couple.rewind()
                with pytest.raises(KilledError):
                    interrupted(couple, first, moment, kill)
                told = couple.told(second)
                couple.services.identity_changes.finish_all()
                assert (told, couple.state()) in allowed, (second, moment)
        assert moment >= 1


@on_both_databases
@pytest.mark.parametrize("first", ACTS)
def test_any_two_may_race(couple, first):
    def race(act):
        together.wait()
        return couple.told(act)

    together = Barrier(2)
    with ThreadPoolExecutor(2) as threads:
        for second in ACTS[ACTS.index(first) + 1 :]:
            allowed = couple.either_order(first, second)
            for _ in range(3):
                couple.rewind()
                assert (list(threads.map(race, (first, second))), couple.state()) in allowed


@on_both_databases
def test_pairs_that_join_each_other_at_once_all_end_as_one(visit):
    pairs = [(visit(), visit()) for _ in range(4)]
    for visitor in (each for pair in pairs for each in pair):
        for _ in range(30):
            visitor.start()
    joins = [(one, link_of(other)) for pair in pairs for one, other in (pair, pair[::-1])]
    with ThreadPoolExecutor(8) as threads:
        statuses = [answer.status_code for answer in threads.map(lambda it: join(*it), joins)]
    for pair, both in zip(pairs, zip(statuses[::2], statuses[1::2], strict=True), strict=True):
        assert sorted(both) == [200, 404]  # the second link's identity is no more
        assert [len(accepted(each.get("/me/export"))["games"]) for each in pair] == [60, 60]


KILLED_IN_THE_MIDDLE = """
import os, signal
from shutbox.cli import main
from shutbox.store.queries import erasure_queries, merger_queries
def die(*_): os.kill(os.getpid(), signal.SIGKILL)
merger_queries._move_hosting = erasure_queries._stop_hosting = die
main()"""


@on_both_databases
@pytest.mark.parametrize("joining", [True, False])
def test_the_next_server_finishes_what_a_killed_one_began(new_db, joining):
    db, command = str(new_db()), [sys.executable, "-c", KILLED_IN_THE_MIDDLE]
    with (
        process("--db", db, "--port", 0, command=command) as (_, url),
        Visitor(url) as ann,
        Visitor(url) as bo,
    ):
        ann.start(), bo.start(), ann.post("/challenges", json={})
        link = link_of(bo)
        with pytest.raises(httpx.TransportError):
            join(ann, link) if joining else ann.delete("/me")
    with closing(Database(db)) as database:
        assert len(database.read(visitor_queries.changes)) == 1
        services = Services(Resources(database))
        history = read_history(services.resources, Caller([ann.token]))
    assert (len(history.unfinished), len(history.challenges)) == ((2, 1) if joining else (0, 0))


def test_one_that_an_outage_cut_off_holds_others_back_until_it_is_finished(new_db, monkeypatch):
    def away(*_):
        raise DatabaseAwayError("cut off")

    with Server(new_db(), tidy_seconds=0.05) as server, Visitor(server.url) as ann:
        game, patience = ann.start(), time.monotonic() + 60
        with monkeypatch.context() as patch:
            patch.setattr(erasure_queries, "erase_some", away)
            refused(ann.delete("/me"), 503, "database-away")
            for answer in (ann.get("/me/games"), ann.attempt(game, type="roll"), ann.post("/me")):
                refused(answer, 409, "identity-busy")
                assert answer.headers["Retry-After"] == "1"
        while (answer := ann.get("/me")).status_code == 409:
            assert time.monotonic() < patience
            time.sleep(0.05)
    refused(answer, 404, "no-identity")
