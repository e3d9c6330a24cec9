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


WORDS = [
    *("", " ", "-", "--", "0", "1", "2", "5", "-1", "1.5", "1e3", "9" * 30, "9" * 5000, "²", "٣"),
    *("1-6", "6-1", "0-3", "1,1", "3+4", "999", "1..", ",", "[", "at-most:", "at-most:٣", "shut"),
    *("HARD", "long", "digits", "never", "today", "2026-02-30", "Łucja", "\udcff", "\x1b[2J"),
    *(
        "a\nb",
        "%s",
        "{}",
        "~",
        "~no-such-user",
        ".",
        "x/y",
        "x:y",
        ":",
        "x" * 5000,
        "x" * 5000 + ":y",
    ),
    *("::/0", "http://[", "https://x:99999", "../..", "Europe"),
    *("1,000", "1e-3", "1e99", "1e999999999", "2k", "10^2", "nan", "inf", "?", "b3"),
]
