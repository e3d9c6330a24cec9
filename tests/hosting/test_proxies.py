import pytest

from tests.kit.serving import Server
from tests.kit.visitor import Visitor, refused

FORWARDED = {"X-Forwarded-For": "192.0.2.1"}
PUBLIC = "https://shutbox.example:8443"


def test_a_proxy_may_drop_or_change_the_port_but_not_the_name(tmp_path):
    with Server(tmp_path / "db", public_url=PUBLIC) as server, Visitor(server.url) as ann:
        for host in ("shutbox.example", "Shutbox.Example:8443", "shutbox.example:443"):
            assert ann.post("/me", headers={"Host": host, "Origin": PUBLIC}).status_code == 200
        for host in ("example", "x.shutbox.example", "shutbox.example.test:8443", ":8443"):
            refused(ann.get("/health", headers={"Host": host}), 403, "wrong-host")
        other_port = {"Host": "shutbox.example", "Origin": "https://shutbox.example:9"}
        refused(ann.post("/me", headers=other_port), 403, "another-site")


@pytest.mark.parametrize(
    ("trusted", "headers", "warnings"),
    [
        ((), FORWARDED, 1),
        (("10.0.0.0/8",), {"X-Forwarded-For": "127.0.0.1"}, 1),
        (("127.0.0.1",), {"Host": "shutbox.example"}, 1),
        (("127.0.0.1",), FORWARDED | {"Host": "shutbox.example"}, 0),
    ],
)
def test_the_log_tells_once_of_a_proxy_that_hides_its_players(
    tmp_path, caplog, trusted, headers, warnings
):
    with (
        Server(tmp_path / "db", public_url=PUBLIC, trusted_proxies=trusted) as server,
        Visitor(server.url) as ann,
    ):
        ann.get("/health")
        assert caplog.text == ""
        for _ in range(2):
            assert ann.get("/health", headers=headers).status_code == 200
    assert caplog.text.count("a proxy at 127.0.0.1") == warnings
    assert "192.0.2.1" not in caplog.text
