"""Variables, home folders and encodings, as hosts have them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from shutbox import cli
from shutbox.server.process import run
from tests.kit.commands import shutbox, wrong_call

RECORD = Path(__file__).parents[1] / "released/0.1.0/drop-out.record"
VARIABLES = [option.envvar for option in cli.serve.serve.params]


@pytest.fixture
def config(monkeypatch):
    """Gives what `serve` would run with."""

    def given(*flags, **variables):
        served = []
        monkeypatch.setattr(run, "serve", lambda config, _: served.append(config))
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        assert shutbox("serve", *flags) == (0, "", "")
        return served[0]

    return given


@pytest.fixture
def homeless(monkeypatch):
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)


def test_what_kubernetes_sets_for_a_service_called_shutbox_is_passed_over(config):
    link = "tcp://192.0.2.7:80"
    links = dict.fromkeys(["SHUTBOX_PORT", "SHUTBOX_PORT_80_TCP", "SHUTBOX_DB_PORT"], link)
    assert config() == config(**links, SHUTBOX_SERVICE_HOST="192.0.2.7", SHUTBOX_SERVICE_PORT="80")
    assert config(SHUTBOX_PORT="9000\r\n").port == 9000
    wrong_call("'--port'", "serve", "--port", link)


@pytest.mark.parametrize("blank", ["", " "])
def test_a_blank_variable_is_not_set(config, blank):
    assert config() == config(**dict.fromkeys(VARIABLES, blank))


@pytest.mark.parametrize("variable", VARIABLES)
def test_a_mistake_in_a_variable_names_it(variable, monkeypatch):
    monkeypatch.setenv("SHUTBOX_PORT", "0")
    # No name has an empty part, so this is refused without a look-up.
    monkeypatch.setenv(variable, "wrong://..")
    ran = shutbox("serve")
    assert (ran.status in (1, 2), ran.err.count("\n"), variable in ran.err) == (True, 1, True)


def test_with_no_home_the_commands_load():
    script = "import pwd; pwd.getpwuid = {}.__getitem__; import shutbox.__main__"
    env = {name: value for name, value in os.environ.items() if "HOME" not in name}
    command = [sys.executable, "-c", script, "serve", "--help"]
    assert "--db" in subprocess.check_output(command, env=env, text=True)


def test_with_no_home_only_a_database_is_missed(homeless, config, tmp_path):
    for call in (["solve"], ["advise"], ["evaluate"], ["verify", RECORD], ["review", RECORD]):
        assert shutbox(*call).status == 0
    assert shutbox("play", typed="q\n").status == 0
    for command in (["serve"], ["admin", "prune"]):
        wrong_call("Give a file with --db", *command)
        wrong_call("names no home folder", *command, "--db", "~/games.db")
    assert config("--db", tmp_path / "db").db == str(tmp_path / "db")


@pytest.mark.parametrize("command", [["serve", "--port", 0], ["admin", "prune"]])
def test_a_home_that_cannot_be_written(command, homeless, monkeypatch):
    monkeypatch.setenv("HOME", os.devnull)
    ran = shutbox(*command)
    assert (ran.status in (1, 2), ran.err.count("\n"), "with --db" in ran.err) == (True, 1, True)


def test_a_tilde_is_the_home_folder(config, tmp_path):
    assert config("--db=~/games.db", HOME=str(tmp_path)).db == str(tmp_path / "games.db")
    wrong_call("names no home folder", "serve", "--db", "~no-such-user/games.db")


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_every_command_prints_in_any_encoding(encoding, tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "30")  # too narrow for the tables
    record, path = json.loads(RECORD.read_text()), tmp_path / "Łucja.json"
    record["seats"][0]["name"] = "Łucja"
    path.write_text(json.dumps(record))

    def printed(status, *args, typed=None):
        ran = shutbox(*args, typed=typed, encoding=encoding)
        assert ran.status == status, ran
        return ran.out + ran.err

    assert "\\u2026" not in printed(0, "review", path)
    monkeypatch.setenv("COLUMNS", "80")
    assert "\\u0141ucja" in printed(0, "review", path)
    assert "\\u0141ucja" in printed(2, "verify", f"{path}x")
    assert "\\u0141ucja" in printed(2, "solve", "--variant", "Łucja").replace("0142", "0141")
    assert json.loads(printed(0, "review", path, "--json"))
    assert "\\u" not in printed(0, "evaluate") + printed(0, "advise") + printed(0, "solve")
    assert "is not a number" in printed(0, "play", typed=b"\x81\xff\nq\n")
    for name in cli.shutbox.commands:
        assert printed(0, name, "--help").isascii()


@pytest.mark.parametrize(
    ("call", "status", "cause"),
    [("verify - <&-", 2, "not JSON"), ("solve >/dev/full", 1, "No space left")],
)
def test_streams_that_are_closed_or_full(call, status, cause):
    command = ["sh", "-c", f'"$0" -m shutbox {call}', sys.executable]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert (ran.returncode, ran.stderr.count("\n"), cause in ran.stderr) == (status, 1, True)
