"""Moves that share a statement and a commit."""

import asyncio

import pytest

from shutbox.play.actions import Action
from shutbox.service.batcher import Batcher
from shutbox.service.visitors.callers import Caller
from shutbox.store.errors import DatabaseAwayError
from tests.kit.databases import on_both_databases
from tests.kit.loops import run
from tests.kit.visitor import refused


def roll_together(server, rolls):
    """The seq that each roll was told of, or None if it must go the long way."""

    async def everyone():
        return await asyncio.gather(
            *(
                server.services.quick_moves.act(
                    Caller([visitor.cookies["shutbox"]]),
                    game["id"],
                    0,
                    Action("roll"),
                    lambda seen: seen.game.seq,
                )
                for visitor, game in rolls
            )
        )

    return run(everyone())


@on_both_databases
def test_moves_that_come_together_are_one_write(server, ann, visit, monkeypatch):
    bo, database, writes = visit(), server.services.resources.database, []
    rolls = [(visitor, visitor.start()) for visitor in (ann, bo) * 5]
    not_hers = (ann, bo.start())
    write = database.backend.write
    monkeypatch.setattr(database.backend, "write", lambda work: writes.append(work) or write(work))
    assert roll_together(server, [*rolls, not_hers]) == [1] * 10 + [None]
    assert len(writes) == 1
    assert [ann.read(game)["seq"] for _, game in (*rolls, not_hers)] == [1] * 10 + [0]


@on_both_databases
def test_a_move_sent_twice_does_not_hold_up_the_others(server, ann):
    twice, bystander = ann.start(), ann.start()
    assert roll_together(server, [(ann, twice), (ann, twice), (ann, bystander)]) == [1, None, 1]


@on_both_databases
def test_when_one_of_them_loses_a_race_none_is_told_that_it_is_done(server, ann, monkeypatch):
    raced, bystander = ann.start(), ann.start()
    database = server.services.resources.database
    write = database.try_write_async

    async def after_another_process(work):
        server.services.games.act(Caller([ann.cookies["shutbox"]]), raced["id"], 0, Action("roll"))
        return await write(work)

    with monkeypatch.context() as patch:
        patch.setattr(database, "try_write_async", after_another_process)
        assert roll_together(server, [(ann, raced), (ann, bystander)]) == [None] * 2
    assert (ann.read(raced)["seq"], ann.read(bystander)) == (1, bystander)
    assert ann.act(bystander, type="roll")["seq"] == 1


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
            asked.append(asyncio.create_task(gathering.ask("second")))
            await asyncio.sleep(0)
            raise error
        return questions

    async def both():
        first = await asyncio.gather(gathering.ask("first"), return_exceptions=True)
        return first + await asyncio.gather(*asked, return_exceptions=True)

    gathering, asked = Batcher(answer_all), []
    assert run(both()) == [error, error if shared else "second"]
