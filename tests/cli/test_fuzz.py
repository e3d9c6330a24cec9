"""Seeded nonsense gets an answer or a line of refusal, and never a traceback."""

import json
import os
from contextlib import suppress
from pathlib import Path
from random import Random

import click
import pytest

from shutbox import cli
from shutbox.engine.rule_errors import RuleError
from shutbox.play.records.record import NotARecordError, read_record
from shutbox.play.records.verify import FalseRecordError, verify
from shutbox.play.review import review
from shutbox.server.process import run
from shutbox.store.database import Database
from tests.kit.commands import WORDS, shutbox

EFFORT = int(os.environ.get("FUZZ_EFFORT", "1"))
SAVED = [path.read_text() for path in sorted(Path(__file__).parents[1].glob("released/*/*.record"))]
VALUES = [
    *(None, True, False, 0, 1, 2, -1, 7, 13, 2**63, -(10**400), 1.0, float("nan"), "", "\ud800"),
    *("roll", "shut", "leave", "undo", "join", "start", "hand-over", "take-back", "rematch"),
    *("match", "daily", "stake", "long", "rounds", "drop-out", "hard", "digits"),
    *([], [0], [1, 1], [6, 6, 6], [-1], [10**30], [[]], {}, [{}]),
]


def places(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def with_a_value_changed(saved, random):
    record = json.loads(saved)
    for _ in range(random.choice((1, 1, 2, 3))):
        parts = [record, record.get("rules"), record.get("seats"), record.get("events")]
        part = random.choice([each for each in parts if each and isinstance(each, dict | list)])
        within = [(record, key) for key in record] if part is record else list(places(part))
        holder, key = random.choice(within)
        if random.random() < 0.1:
            del holder[key]
        else:
            alike = [each for each in VALUES if type(each) is type(holder[key])]
            holder[key] = json.loads(json.dumps(random.choice(random.choice((alike, VALUES)))))
    return json.dumps(record).encode()


def with_bytes_changed(saved, random):
    data = bytearray(saved.encode(random.choice(("utf-8", "utf-8", "utf-16"))))
    at = random.randrange(random.choice((8, 700, len(data))))
    data[at : at + random.choice((0, 1, 1, 9, len(data)))] = random.choice(
        (b"", random.randbytes(1), bytes([random.choice(b'{}[]",:\\ 0-e')]))
    )
    return bytes(data)


@pytest.mark.parametrize("changed", [with_a_value_changed, with_bytes_changed])
def test_changed_records(changed):
    random = Random(1)
    for _ in range(400 * EFFORT):
        with suppress(NotARecordError, FalseRecordError):
            game = verify(read_record(changed(random.choice(SAVED), random))).game
            with suppress(RuleError):
                review(game)


def commands(group=cli.shutbox, path=()):
    for name, command in group.commands.items():
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))
        else:
            yield pytest.param((*path, name), command, id=name)


@pytest.mark.parametrize(("path", "command"), list(commands()))
def test_odd_calls(path, command, tmp_path, monkeypatch):
    # Nothing is served, no adapter is read, and any file is made in here.
    monkeypatch.setattr(run, "serve", lambda *_: None)
    monkeypatch.setattr(cli.serve, "shared_hosts", lambda host: [host])
    (tmp_path / "a/b").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "a/b")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("SHUTBOX_DB", "db")
    if "admin" in path:
        Database("db").close()
    random = Random(1)
    options = [each for each in command.params if isinstance(each, click.Option)]
    arguments = [each for each in command.params if each not in options]
    small_box = ["--tiles", "5"] * any(each.name == "tiles" for each in options)
    for _ in range(40 * EFFORT):
        bare = sum(each.required or random.random() < 0.2 for each in arguments)
        call = [*path, *random.choices(WORDS, k=bare), *small_box]
        for option in random.choices(options, k=random.choice((0, 1, 1, 1, 2)) if options else 0):
            call += [option.opts[0], *random.choices(WORDS, k=not option.is_flag)]
        ran = shutbox(*call, typed=ascii(random.choice(WORDS))[1:-1] + "\nq\n")
        assert (ran.status, ran.err.count("\n")) in ((0, 0), (1, 1), (2, 1)), call
