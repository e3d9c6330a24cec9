import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks._postgres import free_port
from tests.kit.serving import Server, process
from tests.kit.visitor import Visitor, accepted


def test_races_repeats_and_the_daily_hold_across_servers(postgres):
    with (
        Server(postgres.new_database()) as one,
        Server(one.db) as other,
        Visitor(one.url) as here,
        Visitor(other.url) as there,
        ThreadPoolExecutor(2) as pool,
    ):
        here.post("/me")
        there.cookies = here.cookies
        game, same = pool.map(lambda ann: ann.start("daily"), (here, there))
        assert game == same
        while game["turn"]:
            moves = game["turn"]["moves"]
            actions = [{"type": "shut", "tiles": move} for move in moves[:1] + moves[-1:]] or [
                {"type": "roll"}
            ] * 2
            sent = [
                pool.submit(ann.attempt, game, **action)
                for ann, action in zip((here, there), actions, strict=True)
            ]
            assert sorted(each.result().status_code for each in sent) == [
                200,
                409 if len(moves) > 1 else 200,
            ]
            seq, game = game["seq"], here.read(game)
            assert (game["seq"], there.read(game)) == (seq + 1, game)
        assert accepted(there.get("/daily/today/leaderboard"))["players"] == 1


def test_workers_share_metrics_log_no_secret_and_stop_with_a_stream_open(tmp_path):
    flags = ("--port", 0, "--db", tmp_path / "db", "--workers", 2, "--metrics", "--log-requests")
    with process(*flags, stderr=subprocess.PIPE) as (server, url), Visitor(url) as ann:
        ann.headers["Connection"] = "close"
        game = ann.play(ann.start())
        secret = accepted(ann.post("/me/recovery"))["secret"]
        counter = 'shutbox_request_seconds_count{method="POST",route="act",status="200"}'
        assert f"{counter} {game['seq']}.0" in ann.get(f"{url}/metrics").text
        with ann.stream("GET", f"/games/{game['id']}/stream") as stream:
            lines = stream.iter_lines()
            assert f"id: {game['seq']}" in lines
            server.send_signal(signal.SIGTERM)
            assert list(lines)[-1] == "", "a stream that was cut off would raise"
        log = server.stderr.read()
    assert log.count("POST act 200") == game["seq"]
    assert not any(
        each in log for each in (game["id"], game["seed"], secret, ann.cookies["shutbox"])
    )


def test_metrics_are_off_by_default(server, ann):
    assert ann.get(f"{server.url}/metrics").status_code == 404


def test_behind_the_nginx_example(nginx, tmp_path):
    port, public = free_port(), "https://shutbox.example"
    config = {"public_url": public, "trusted_proxies": ("127.0.0.1",), "metrics": True}
    with Server(tmp_path / "db", **config) as server, Visitor(f"http://127.0.0.1:{port}") as ann:
        site = (Path(__file__).parents[2] / "deploy/nginx.conf").read_text()
        site = site.replace(":8000", f":{server.port}").replace(
            "listen 80", f"listen 127.0.0.1:{port}"
        )
        folders = "".join(
            f"{kind}_temp_path {tmp_path};"
            for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        main = f"daemon off; master_process off; pid {tmp_path}/pid; events {{}}"
        main += "error_log stderr notice;"
        main += f"http {{ access_log off; {folders} {site} }}"
        (tmp_path / "nginx.conf").write_text(main)
        command = [nginx, "-e", "stderr", "-c", tmp_path / "nginx.conf"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as proxy:
            try:
                # It gives its version once it is listening.
                assert any(" nginx/" in line for line in proxy.stderr)
                ann.headers.update({"Host": "shutbox.example", "Origin": public})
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
            finally:
                proxy.terminate()
