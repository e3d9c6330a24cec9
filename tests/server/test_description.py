import subprocess
import sys
from pathlib import Path

import pytest

from tests.kit.databases import on_postgres
from tests.kit.visitor import accepted

CHECKS = (
    "not_a_server_error,status_code_conformance,"
    "content_type_conformance,response_schema_conformance"
)


# It refuses whatever SQLite does, and more: a NUL in text, or a number too big for its column.
@on_postgres
@pytest.mark.long
def test_no_generated_request_gets_a_500_or_an_undescribed_reply(server, ann, tmp_path):
    game = ann.start("stake", real_dice=True, seats=[{"name": "Ann"}, {"computer": "easy"}])
    challenge = accepted(ann.post("/challenges", json={}))
    club = accepted(ann.post("/clubs", json={"name": "Club"}))
    known = {
        # Not where the club would be deleted, or lose its link.
        "^/api/clubs/.*(join|members|weeks|nights|season)": ("id", club["id"]),
        "^/api/games/.*(?<!stream)$": ("id", game["id"]),  # a real stream would never end
        "^/api/challenges/": ("id", challenge["id"]),
        "^/api/daily/.*leaderboard": ("day", "today"),
    }
    (tmp_path / "schemathesis.toml").write_text(
        "".join(
            f"[[operations]]\ninclude-path-regex = '{path}'\n"
            f"parameters = {{ {name} = '{value}' }}\n"
            for path, (name, value) in known.items()
        )
        + "[[operations]]\ninclude-path = '/api/games/{id}/stream'\nparameters = { id = 'none' }\n"
        # Deleting the visitor would leave nothing to try the other routes on.
        + "[[operations]]\ninclude-name = 'DELETE /api/me'\n"
        + "headers = { Cookie = 'shutbox=other' }\n"
    )
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"]
    command += [
        "--checks",
        CHECKS,
        "--seed",
        "1",
        "--max-examples",
        "15",
        "--phases",
        "coverage,fuzzing",
    ]
    command += [
        "--header",
        f"Cookie: shutbox={ann.token}",
        "--generation-database",
        "none",
    ]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=240)
    assert ran.returncode == 0, ran.stdout[-5000:] + ran.stderr
    described = ann.get(f"{server.url}/openapi.json").json()["paths"].values()
    assert f"Tested: {sum(map(len, described))}" in ran.stdout
