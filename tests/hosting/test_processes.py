import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

from tests.kit.serving import Server, process
from tests.kit.visitor import Visitor, accepted, refused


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
        metrics = ann.get(f"{url}/metrics").text
        assert f"{counter} {game['seq']}.0" in metrics
        assert "\nshutbox_finished_games 1.0" in metrics
        with ann.stream("GET", f"/games/{game['id']}/stream") as stream:
            lines = stream.iter_lines()
            assert f"id: {game['seq']}" in lines
            server.send_signal(signal.SIGTERM)
            assert list(lines)[-1] == "", "a stream that was cut off would raise"
        log = server.stderr.read()
    assert log.count("POST act 200") == game["seq"]
    assert not any(each in log for each in (game["id"], game["seed"], secret, ann.token))


def test_a_fault_has_the_usual_headers_and_is_counted_and_logged(tmp_path, monkeypatch, caplog):
    caplog.set_level("INFO", "shutbox.requests")
    with (
        Server(tmp_path / "db", metrics=True, log_requests=True) as server,
        Visitor(server.url) as ann,
    ):
        monkeypatch.setattr(server.services.visitors, "read", lambda _: 1 / 0)
        refused(fault := ann.get("/me", headers={"Connection": "close"}), 500, "server-fault")
        for name in ("cache-control", "content-security-policy", "x-content-type-options"):
            assert fault.headers[name] == ann.get("/health").headers[name]
        counter = 'shutbox_request_seconds_count{method="GET",route="read_identity",status="500"}'
        assert f"{counter} 1.0" in ann.get(f"{server.url}/metrics").text
    assert caplog.text.count("GET read_identity 500") == 1


def test_metrics_are_off_by_default(server, ann):
    assert ann.get(f"{server.url}/metrics").status_code == 404
