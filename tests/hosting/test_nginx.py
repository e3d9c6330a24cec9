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

from shutbox.server.limits.rate_limits import AT_ONCE
from tests.kit.device_records import device_record
from tests.kit.postgres import free_port
from tests.kit.serving import Server
from tests.kit.visitor import Visitor, refused

DEPLOY = Path(__file__).parents[2] / "deploy"
MAIN, SITE = ((DEPLOY / name).read_text() for name in ("nginx-main.conf", "nginx.conf"))
NAME = "shutbox.example"
USUAL_OPEN_FILES = 1024


@pytest.fixture
def proxy(nginx, tmp_path):
    key, certificate = (tmp_path / NAME / name for name in ("privkey.pem", "fullchain.pem"))
    key.parent.mkdir()
    request = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=x"
    made = [*request.split(), "-keyout", key, "-out", certificate]
    subprocess.run(made, check=True, capture_output=True)

    @contextmanager
    def running(upstream, name=NAME, site=SITE, main=MAIN, ipv6=False):
        """Yields the ports for HTTP and HTTPS. Debian's own site is there too, as the default."""
        ports = {"80": free_port(), "443": free_port()}
        site = "server { listen 80 default_server; }" + site.replace(":8000", f":{upstream}")
        site = site.replace("/etc/letsencrypt/live", str(tmp_path))
        site = site.replace(f"server_name {NAME}", f"server_name {name}")
        for usual, port in ports.items():
            site = site.replace(f"listen {usual}", f"listen 127.0.0.1:{port}")
            site = site.replace(f"listen [::]:{usual}", f"listen [::1]:{port}" if ipv6 else "#")
        (tmp_path / "sites-enabled").mkdir()
        (tmp_path / "sites-enabled/shutbox").write_text(site)
        (tmp_path / "mime.types").write_text(
            "".join(
                f"{kind}_temp_path {tmp_path}/{kind};"
                for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
            )
        )
        main = re.sub("/etc/nginx|/var/log/nginx|/run", str(tmp_path), main)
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
                yield tuple(ports.values())
            finally:
                process.terminate()

    return running


def test_play_behind_it(proxy, tmp_path):
    public = f"https://{NAME}"
    config = {"public_url": public, "trusted_proxies": ("127.0.0.1",), "metrics": True}
    with (
        Server(tmp_path / "db", **config) as server,
        proxy(server.port) as (_, port),
        Visitor(f"https://127.0.0.1:{port}") as ann,
    ):
        ann.headers.update({"Host": NAME, "Origin": public})
        cookie = ann.post("/me").headers["Set-Cookie"]
        assert "Secure" in cookie
        ann.headers["Cookie"] = cookie.partition(";")[0]
        assert f'data-origin="{public}"' in ann.get(f"https://127.0.0.1:{port}/").text
        for path in ("metrics", "metrics%0A", "metrics/", "%6Detrics"):
            assert "nginx" in ann.get(f"https://127.0.0.1:{port}/{path}").text
        ann.watch_a_throw()


def test_only_a_record_may_be_big(proxy, server):
    record = json.dumps(device_record())
    with proxy(server.port, "127.0.0.1") as (_, port), Visitor(f"https://127.0.0.1:{port}") as ann:
        refused(ann.post("/records", content=record.ljust(4 * 2**20 + 1)), 413, "too-large", "4 MB")
        origin = {"Origin": f"https://127.0.0.1:{port}"}  # which holds only if Host is passed on
        kept = ann.post("/records", content=record.ljust(4 * 2**20), headers=origin)
        assert kept.status_code == 201
        assert ann.post("/games", content=record.ljust(2**20 + 1)).status_code == 413


def test_one_worker_holds_more_streams_than_the_usual_limits_allow(proxy, server, ann):
    connections, files = (
        int(re.search(rf"{name} (\d+)", MAIN)[1]) for name in ("worker_connections", "nofile")
    )
    assert 2 * AT_ONCE["streams"]["server"] < connections < files

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4 * USUAL_OPEN_FILES), hard))
    request = f"GET /api/games/{ann.start()['id']}/stream HTTP/1.1\r\nHost: localhost\r\n\r\n"
    tls = httpx.create_ssl_context(verify=False)
    with proxy(server.port, "localhost") as (_, port), ExitStack() as streams:
        for _ in range(USUAL_OPEN_FILES // 2 + 1):
            plain = socket.create_connection(("127.0.0.1", port), 60)
            stream = streams.enter_context(tls.wrap_socket(plain))
            stream.sendall(request.encode())
            assert stream.recv(12) == b"HTTP/1.1 200"


@pytest.mark.parametrize("own_log", ["off", "/var/log/nginx/access.log"])
def test_it_listens_on_ipv6_and_logs_no_game_or_address(proxy, tmp_path, ipv6, own_log):
    """Whoever keeps their own nginx.conf keeps its log, for their other sites."""
    main, headers = MAIN.replace("access_log off", f"access_log {own_log}"), {"Host": NAME}
    with socket.socket() as stopped:
        stopped.bind(("127.0.0.1", 0))
        with (
            proxy(stopped.getsockname()[1], main=main, ipv6=True) as (plain, secure),
            httpx.Client(headers=headers, trust_env=False, timeout=60, verify=False) as client,
        ):
            for host in ("127.0.0.1", "[::1]"):
                sent_on = client.get(f"http://{host}:{plain}/games/its-id").headers["Location"]
                assert sent_on == f"https://{NAME}/games/its-id"
                assert client.get(f"https://{host}:{secure}/api/games/its-id").status_code == 502
    logs = "".join(log.read_text() for log in tmp_path.glob("*.log"))
    assert not any(each in logs for each in ("its-id", "127.0.0.1", "::1"))


def test_the_settings_file_of_the_docs_is_private(tmp_path):
    steps = (DEPLOY.parent / "docs/hosting.md").read_text()
    step, file = re.search("^echo .* /etc/shutbox.env$", steps, re.M)[0], tmp_path / "shutbox.env"
    subprocess.run(step.replace("/etc", str(tmp_path)), shell=True, check=True, umask=0o022)
    assert (file.stat().st_mode & 0o777, file.read_text()[:8]) == (0o600, "SHUTBOX_")


def test_the_time_for_headers_holds_though_another_site_is_the_default(proxy):
    hasty = SITE.replace("client_header_timeout 10s", "client_header_timeout 10ms")
    assert hasty != SITE
    # Were the setting passed over, nginx would wait for 60 seconds.
    with (
        proxy(free_port(), site=hasty) as (port, _),
        socket.create_connection(("127.0.0.1", port), 50) as silent,
    ):
        assert silent.recv(1) == b""
