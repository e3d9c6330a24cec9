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
