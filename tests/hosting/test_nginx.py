"""The two example files, in a real nginx, with only their paths, ports and one time changed."""

import json
import re
import resource
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import pytest

from benchmarks._postgres import free_port
from shutbox.server.rate_limits import STREAMS
from tests.kit.device_records import device_record
from tests.kit.serving import Server
from tests.kit.visitor import Visitor, refused

DEPLOY = Path(__file__).parents[2] / "deploy"
MAIN, SITE = ((DEPLOY / name).read_text() for name in ("nginx-main.conf", "nginx.conf"))
NAME = "shutbox.example"
USUAL_OPEN_FILES = 1024


@pytest.fixture
def proxy(nginx, tmp_path):
    @contextmanager
    def running(upstream, site=SITE, ipv6=False):
        """Yields the port. Debian's own site is there too, and is the default."""
        port = free_port()
        site = "server { listen 80 default_server; }" + site.replace(":8000", f":{upstream}")
        site = site.replace("listen 80", f"listen 127.0.0.1:{port}")
        site = site.replace("listen [::]:80;", f"listen [::1]:{port};" if ipv6 else "")
        (tmp_path / "sites-enabled").mkdir()
        (tmp_path / "sites-enabled/shutbox").write_text(site)
        (tmp_path / "mime.types").write_text(
            "".join(
                f"{kind}_temp_path {tmp_path}/{kind};"
                for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
            )
        )
        main = re.sub("/etc/nginx|/var/log/nginx|/run", str(tmp_path), MAIN)
        main = main.replace("user www-data;", "").replace("processes auto", "processes 1")
        # Unlike a service, a test may not raise its hard limit.
        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        main = re.sub(r"(?<=nofile )\d+", lambda asked: str(min(int(asked[0]), most)), main)
        (tmp_path / "nginx.conf").write_text(f"daemon off; error_log stderr notice; {main}")
        limited = ["sh", "-c", f'ulimit -Sn {USUAL_OPEN_FILES}; exec "$@"', "sh"]
        command = [*limited, nginx, "-e", "stderr", "-c", tmp_path / "nginx.conf"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
            try:
                # It gives its version once it is listening.
                assert any(" nginx/" in line for line in process.stderr)
                yield port
            finally:
                process.terminate()

    return running


def test_play_behind_it(proxy, tmp_path):
    public = f"https://{NAME}"
    config = {"public_url": public, "trusted_proxies": ("127.0.0.1",), "metrics": True}
    with (
        Server(tmp_path / "db", **config) as server,
        proxy(server.port) as port,
        Visitor(f"http://127.0.0.1:{port}") as ann,
    ):
        ann.headers.update({"Host": NAME, "Origin": public})
        cookie = ann.post("/me").headers["Set-Cookie"]
        assert "Secure" in cookie
        ann.headers["Cookie"] = cookie.partition(";")[0]
        assert f'data-origin="{public}"' in ann.get(f"http://127.0.0.1:{port}/").text
        assert ann.get(f"http://127.0.0.1:{port}/metrics").status_code == 404
        game = ann.start()
        with ann.stream("GET", f"/games/{game['id']}/stream") as stream:
            lines = stream.iter_lines()
            assert "id: 0" in lines
            ann.act(game, type="roll")
            assert "id: 1" in lines


def test_only_a_record_may_be_big(proxy, server):
    site, record = SITE.replace(NAME, "127.0.0.1"), json.dumps(device_record())
    with proxy(server.port, site) as port, Visitor(f"http://127.0.0.1:{port}") as ann:
        refused(ann.post("/records", content=record.ljust(4 * 2**20 + 1)), 413, "too-large", "4 MB")
        origin = {"Origin": f"http://127.0.0.1:{port}"}  # which holds only if Host is passed on
        kept = ann.post("/records", content=record.ljust(4 * 2**20), headers=origin)
        assert kept.status_code == 201
        assert ann.post("/games", content=record.ljust(2**20 + 1)).status_code == 413


@pytest.mark.limit("Connections for an nginx worker", "24,576")
def test_one_worker_holds_more_streams_than_the_usual_limits_allow(proxy, server, ann):
    connections, files = (
        int(re.search(rf"{name} (\d+)", MAIN)[1]) for name in ("worker_connections", "nofile")
    )
    assert 2 * STREAMS["server"] < connections < files

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4 * USUAL_OPEN_FILES), hard))
    request = f"GET /api/games/{ann.start()['id']}/stream HTTP/1.1\r\nHost: localhost\r\n\r\n"
    with proxy(server.port, SITE.replace(NAME, "localhost")) as port, ExitStack() as streams:
        for _ in range(USUAL_OPEN_FILES // 2 + 1):
            stream = streams.enter_context(socket.create_connection(("127.0.0.1", port), 60))
            stream.sendall(request.encode())
            assert stream.recv(12, socket.MSG_WAITALL) == b"HTTP/1.1 200"


def test_it_listens_on_ipv6_and_logs_no_game_or_address(proxy, tmp_path, ipv6):
    with socket.socket() as stopped:
        stopped.bind(("127.0.0.1", 0))
        with (
            proxy(stopped.getsockname()[1], ipv6=True) as port,
            httpx.Client(headers={"Host": NAME}, trust_env=False, timeout=60) as client,
        ):
            for host in ("127.0.0.1", "[::1]"):
                assert client.get(f"http://{host}:{port}/api/games/its-id").status_code == 502
    log = (tmp_path / "error.log").read_text()
    assert not any(each in log for each in ("its-id", "127.0.0.1", "::1"))


@pytest.mark.limit("Time for a request's headers", "10 s")
def test_the_time_for_headers_holds_though_another_site_is_the_default(proxy):
    hasty = SITE.replace("client_header_timeout 10s", "client_header_timeout 10ms")
    assert hasty != SITE
    # Were the setting passed over, nginx would wait for 60 seconds.
    with (
        proxy(free_port(), hasty) as port,
        socket.create_connection(("127.0.0.1", port), 50) as silent,
    ):
        assert silent.recv(1) == b""
