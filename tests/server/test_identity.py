import pytest

from tests.kit.serving import Server
from tests.kit.visitor import accepted, refused


def test_the_cookie_is_out_of_reach_of_scripts_and_stored_hashed(server, ann):
    cookie = ann.post("/me").headers["set-cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=lax" in cookie
    token = ann.cookies["shutbox"]
    assert len(token) == 64
    assert token not in str(server.everything_stored())


def test_asking_again_keeps_the_identity(ann):
    me = accepted(ann.post("/me"))
    token = ann.cookies["shutbox"]
    assert accepted(ann.post("/me")) == accepted(ann.get("/me")) == me
    assert ann.cookies["shutbox"] == token


def test_looking_makes_no_identity(ann):
    refused(ann.get("/me"), 404, "no-identity")
    assert not ann.cookies


def test_a_made_up_token_is_not_adopted(ann):
    response = ann.post("/me", headers={"Cookie": "shutbox=chosen"})
    assert response.cookies["shutbox"] != "chosen"


def test_two_servers_on_one_host_share_the_cookie(server, ann, tmp_path):
    with Server(tmp_path / "other") as other:
        there = f"{other.url}/api"
        game = ann.start()
        name = accepted(ann.patch(f"{there}/me", json={"name": "Ann There"}))["name"]
        assert ann.act(game, type="roll")["seats"][0]["mine"]

        secret = accepted(ann.post("/me/recovery"))["secret"]
        accepted(ann.post("/me/devices", json={"secret": secret}))
        assert ann.cookies["shutbox"].count(".") == 1
        assert ann.delete("/me").status_code == 204
        assert accepted(ann.get(f"{there}/me"))["name"] == name
        assert ann.delete(f"{there}/me").status_code == 204
        assert not ann.cookies


@pytest.mark.limit("Servers on one host that a browser is known to", "8")
def test_the_cookie_keeps_the_latest_eight_tokens(ann):
    others = [str(digit) * 64 for digit in range(8)]
    response = ann.post("/me", headers={"Cookie": f"shutbox={'.'.join(others)}"})
    assert response.cookies["shutbox"].split(".")[1:] == others[:7]


def test_the_cookie_is_found_among_others(ann):
    me, token = accepted(ann.post("/me")), ann.cookies["shutbox"]
    for sent in (f"a=b;shutbox={token}; myshutbox=x", f'odd; shutbox="{token}"; x=shutbox=y'):
        assert accepted(ann.get("/me", headers={"Cookie": sent})) == me
