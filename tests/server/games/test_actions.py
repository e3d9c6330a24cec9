"""Actions that share a statement and a commit."""

import asyncio
import json

import pytest

from shutbox.play.actions import Action
from shutbox.service.batcher import Batcher
from shutbox.service.errors import ConflictError, ForbiddenError
from shutbox.service.visitors.callers import Caller
from shutbox.store.errors import DatabaseAwayError
from tests.kit.databases import on_both_databases
from tests.kit.loops import run
from tests.kit.serving import Server
from tests.kit.visitor import Visitor, refused


def together(server, rolls):
    """The seq that each roll was told of, or the kind of its refusal."""

    async def everyone():
        acts = (
            server.services.actions.act(
                Caller([visitor.token]), game["id"], 0, Action("roll", count)
            )
            for visitor, game, count in rolls
        )
        return await asyncio.gather(*acts, return_exceptions=True)

    told = server.run(everyone())
    return [json.loads(each)["seq"] if isinstance(each, bytes) else type(each) for each in told]


@on_both_databases
def test_actions_that_come_together_are_one_write(server, ann, visit, monkeypatch):
    bo, backend, writes = visit(), server.services.resources.database.backend, []
    table = {"format": "rounds", "seats": [{"name": "Ann"}, {"name": "Bo"}]}
    rolls = [(visitor, visitor.start(**each), 2) for visitor in (ann, bo) for each in ({}, table)]
    not_hers, write = (ann, bo.start(), 2), backend.write
    monkeypatch.setattr(backend, "write", lambda work: writes.append(work) or write(work))
    assert together(server, [*rolls, not_hers]) == [1] * 4 + [ForbiddenError]
    assert len(writes) == 1
    assert [ann.read(game)["seq"] for _, game, _ in (*rolls, not_hers)] == [1] * 4 + [0]


@on_both_databases
def test_a_repeat_or_a_rival_in_the_same_batch_does_not_fail_the_others(server, ann):
    twice, raced, bystander = (ann.start() for _ in range(3))
    rolls = [(twice, 2), (twice, 2), (bystander, 2), (raced, 2), (raced, None)]
    told = together(server, [(ann, *each) for each in rolls])
    assert (told[:3], set(told[3:])) == ([1, 1, 1], {1, ConflictError})
    assert [ann.read(game)["seq"] for game in (twice, raced, bystander)] == [1, 1, 1]


@on_both_databases
def test_when_another_process_wins_a_race_only_that_action_loses(server, ann, monkeypatch):
    raced, bystander = ann.start(), ann.start()
    database = server.services.resources.database
    write = database.try_write_async

    async def after_another_process(work):
        elsewhere.act(raced, type="roll")
        return await write(work)

    with Server(server.db) as other, Visitor(other.url) as elsewhere:
        elsewhere.cookies = ann.cookies
        monkeypatch.setattr(database, "try_write_async", after_another_process)
        assert together(server, [(ann, raced, 2), (ann, bystander, 2)]) == [ConflictError, 1]
    assert [ann.read(game)["seq"] for game in (raced, bystander)] == [1, 1]


def test_a_device_that_was_signed_out_cannot_move(server, ann, visit):
    game, phone = ann.start(), visit()
    phone.post("/me/devices", json=ann.post("/me/recovery").json())
    game = phone.act(game, type="roll")
    ann.delete("/me/devices")
    refused(phone.attempt(game, type="shut", tiles=game["turn"]["moves"][0]), 403, "not-seated")


@pytest.mark.parametrize(("error", "shared"), [(ValueError(), False), (DatabaseAwayError(), True)])
def test_only_an_outage_fails_those_who_are_waiting_too(error, shared):
    async def answer_all(questions):
        if questions == ["first"]:
            asked.append(asyncio.create_task(batcher.ask("second")))
            await asyncio.sleep(0)
            raise error
        return questions

    async def both():
        first = await asyncio.gather(batcher.ask("first"), return_exceptions=True)
        return first + await asyncio.gather(*asked, return_exceptions=True)

    batcher, asked = Batcher(answer_all), []
    assert run(both()) == [error, error if shared else "second"]
