"""Runs the command line in this process, through the same door as the real one."""

import json
from typing import NamedTuple
from unittest.mock import patch

from click.testing import CliRunner

from shutbox.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def shutbox(*args, typed=None, encoding="utf-8"):
    with (
        CliRunner(encoding).isolation(typed) as (out, err, _),
        patch("sys.argv", ["shutbox", *map(str, args)]),
    ):
        try:
            main()
        except SystemExit as exit:
            return Ran(exit.code or 0, *(each.getvalue().decode(encoding) for each in (out, err)))


def answer(*args):
    ran = shutbox(*args, "--json")
    assert ran.status == 0, ran.err
    return json.loads(ran.out)


def wrong_call(cause, *args):
    ran = shutbox(*args)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1), ran
    assert cause in ran.err
