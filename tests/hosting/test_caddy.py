"""The example, in a real Caddy that keeps to loopback and signs its own certificate."""

import json
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.kit.device_records import device_record
from tests.kit.postgres import free_port
from tests.kit.serving import Server
from tests.kit.visitor import Visitor

EXAMPLE = (Path(__file__).parents[2] / "deploy/Caddyfile").read_text()
NAME = "shutbox.example"
PLAYER = "127.0.0.77"
HARMLESS = "local_certs\nskip_install_trust\nocsp_stapling off\ndefault_bind 127.0.0.1"


@pytest.fixture
def proxy(caddy, tmp_path):
    @contextmanager
    def running(upstream):
        """Yields a visitor who comes through it, and its port for plain HTTP."""
        plain, secure = free_port(), free_port()
        assert EXAMPLE.count("\tadmin off\n") == 1
        options = f"admin off\n{HARMLESS}\nhttp_port {plain}\nhttps_port {secure}"
        config = EXAMPLE.replace("admin off", options).replace(":8000", f":{upstream}")
        (tmp_path / "Caddyfile").write_text(config)
        with (
            (tmp_path / "log").open("w") as log,
            subprocess.Popen(
                [caddy, "run"], cwd=tmp_path, env={"HOME": str(tmp_path)}, stdout=log, stderr=log
            ) as process,
            Visitor(f"https://127.0.0.1:{secure}", local_address=PLAYER) as ann,
        ):
            try:
                while not has_a_certificate(secure):
                    assert process.poll() is None, (tmp_path / "log").read_text()
                    time.sleep(0.02)
                ann.headers.update({"Host": NAME, "Origin": f"https://{NAME}"})
                ann.event_hooks["request"] = [lambda r: r.extensions.update(sni_hostname=NAME)]
                yield ann, plain
            finally:
                process.kill()

    return running


def has_a_certificate(port):
    tls = ssl.create_default_context()
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), 60) as plain:
        tls.wrap_socket(plain, server_hostname=NAME).close()
        return True
    return False


def test_play_behind_it(proxy, tmp_path, caplog, monkeypatch):
    config = {"public_url": f"https://{NAME}", "trusted_proxies": ("127.0.0.1",), "metrics": True}
    with Server(tmp_path / "db", **config) as server, proxy(server.port) as (ann, _):
        counted = set()
        monkeypatch.setattr(server.context.limits, "spend", lambda c, *_, **__: counted.add(c[1]))
        cookie = ann.post("/me", headers={"X-Forwarded-For": "192.0.2.1"}).headers["Set-Cookie"]
        assert ("Secure" in cookie, counted) == (True, {("address", PLAYER)})
        ann.headers["Cookie"] = cookie.partition(";")[0]
        for path in (b"/metrics", b"/metrics%0A", b"/metrics/", b"/%6Detrics", b"//metrics"):
            reply = ann.get(ann.base_url.copy_with(raw_path=path))
            assert (reply.status_code, reply.text) == (404, "")
        game = ann.watch_a_throw()
        record = json.dumps(device_record()).ljust(4 * 2**20)
        assert ann.post("/records", content=record).status_code == 201
    assert "proxy" not in caplog.text
    assert not any(each in (tmp_path / "log").read_text() for each in (game["id"], PLAYER))


def test_it_logs_no_game_or_address_when_shutbox_is_away(proxy, tmp_path):
    with socket.socket() as stopped:
        stopped.bind(("127.0.0.1", 0))
        with proxy(stopped.getsockname()[1]) as (ann, plain):
            sent_on = ann.get(f"http://127.0.0.1:{plain}/games/its-id").headers["Location"]
            assert sent_on == f"https://{NAME}/games/its-id"
            assert ann.get("/games/its-id").status_code == 502
    log = (tmp_path / "log").read_text()
    assert "admin endpoint disabled" in log
    assert not any(each in log for each in ("its-id", PLAYER))
