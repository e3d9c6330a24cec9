from tests.kit.serving import Server
from tests.kit.visitor import accepted, refused


def test_the_cookie_is_out_of_reach_of_scripts_and_stored_hashed(server, ann):
    cookie = ann.post("/me").headers["set-cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=lax" in cookie
    token = ann.token
    assert len(token) == 64
    assert token not in str(server.everything_stored())


def test_asking_again_keeps_the_identity(ann):
    me = accepted(ann.post("/me"))
    token = ann.token
    assert accepted(ann.post("/me")) == accepted(ann.get("/me")) == me
    assert ann.token == token


def test_looking_makes_no_identity(ann):
    refused(ann.get("/me"), 404, "no-identity")
    assert not ann.cookies


def test_a_made_up_token_is_not_adopted(ann):
    response = ann.post("/me", headers={"Cookie": "shutbox=chosen"})
    assert list(map(len, response.cookies.values())) == [64]


def test_two_servers_on_one_host_have_a_cookie_each(server, ann, tmp_path):
    other = Server(tmp_path / "other")
    other.deal_from(99)
    with other:
        there, game = f"{other.url}/api", ann.start()
        name = accepted(ann.patch(f"{there}/me", json={"name": "Ann There"}))["name"]
        assert ann.act(game, type="roll")["seats"][0]["mine"]
        assert ann.delete("/me").status_code == 204
        other.set_time("2026-07-01T12:00Z")
        other.restart()
        assert accepted(ann.get(f"{there}/me"))["name"] == name
        assert ann.delete(f"{there}/me").status_code == 204
        assert not ann.cookies


def test_the_cookie_that_servers_shared_is_carried_over_and_left_for_the_others(ann, visit):
    me, old, bo = accepted(ann.post("/me")), visit(), visit()
    shared = f"{'1' * 64}.{ann.token}.{'2' * 64}"
    old.cookies.set("shutbox", shared, domain="127.0.0.1")
    assert accepted(old.get("/me")) == accepted(old.post("/me")) == me
    assert (old.token, old.cookies["shutbox"]) == (ann.token, shared)

    bo.post("/me")
    old.post("/me/devices", json=accepted(bo.post("/me/recovery")))
    old.delete("/me")
    refused(old.get("/me"), 404, "no-identity")  # and not the identity that was left behind
    first = old.token
    old.delete("/me")
    assert old.token != first  # or all who have left would share one visitor's limits


def test_the_cookie_is_found_among_others(ann):
    me, token = accepted(ann.post("/me")), ann.token
    for sent in (f"a=b;shutbox={token}; myshutbox=x", f'odd; shutbox="{token}"; x=shutbox=y'):
        assert accepted(ann.get("/me", headers={"Cookie": sent})) == me
