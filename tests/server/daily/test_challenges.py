from concurrent.futures import ThreadPoolExecutor

from tests.kit.databases import on_both_databases
from tests.kit.visitor import accepted, last_choice, refused


@on_both_databases
def test_a_challenge_from_its_link_to_its_close(server, ann, visit):
    bo, cy = visit(), visit()
    made = ann.post("/challenges", json={"level": "easy"})
    challenge = made.json()
    address = f"/challenges/{challenge['id']}"
    assert (made.status_code, challenge["closes_at"]) == (201, "2026-06-22T12:00:00Z")

    seen = []
    hers = ann.play(ann.start(challenge=challenge["id"]), until=seen.append)
    assert not any(game["turn"]["hint"] for game in seen)
    assert (hers["level"], hers["seed"], hers["commitment"]) == (
        "easy",
        None,
        challenge["commitment"],
    )
    assert ann.start(challenge=challenge["id"]) == hers

    his, unfinished = bo.start(challenge=challenge["id"]), cy.start(challenge=challenge["id"])
    assert accepted(bo.get(f"{address}/leaderboard"))["entries"][0]["penalties"] is None
    his = server.play(bo, his, last_choice)
    entries = accepted(bo.get(f"{address}/leaderboard"))["entries"]
    assert {entry["mine"]: entry["penalties"] for entry in entries} == {
        False: hers["seats"][0]["penalties"],
        True: his["seats"][0]["penalties"],
    }
    refused(bo.get(f"/games/{hers['id']}"), 403, "private-game")
    assert accepted(ann.get("/daily/today/leaderboard"))["players"] == 0

    server.set_time("2026-06-22T12:00Z")
    assert accepted(bo.get(address))["seed"] == bo.read(hers)["seed"] is not None
    assert server.play(cy, unfinished)["ranked"] is False
    assert accepted(bo.get(f"{address}/leaderboard"))["players"] == 2


def test_each_challenge_has_its_own_dice(ann):
    made = [accepted(ann.post("/challenges", json={})) for _ in range(2)]
    assert len({each["commitment"] for each in [*made, accepted(ann.get("/daily/today"))]}) == 3


@on_both_databases
def test_a_challenge_that_is_not_there(ann):
    for wrong in ("b" * 20, "", "\0"):
        response = ann.post("/games", json={"format": "match", "challenge": wrong})
        refused(response, 404, "no-such-challenge")
    assert not ann.cookies


@on_both_databases
def test_a_challenge_with_a_name_and_a_box_of_its_own(server, ann, visit):
    bo, asked = visit(), {"level": "hard", "name": " <b>Friday ", "variant": "Times_Tables"}
    made = accepted(ann.post("/challenges", json=asked))
    assert (made["name"], made["variant"]) == ("<b>Friday", "times-tables")
    begun = bo.start(challenge=made["id"])
    (row,) = accepted(bo.get("/me/games"))["unfinished"]
    assert (row["challenge"], row["name"], row["variant"]) == (True, "<b>Friday", "times-tables")
    game = server.play(bo, begun)
    assert game["rules"] == made["rules"] == accepted(ann.get("/variants"))["times-tables"]
    assert game["par"] > 0

    mine = accepted(bo.get("/me/games"))
    assert (mine["matches"][0]["variant"], mine["levels"]) == ("times-tables", [])
    assert mine["challenges"][0]["name"] == mine["matches"][0]["name"] == "<b>Friday"
    assert accepted(bo.get("/me/history"))["games"][0]["match"] == mine["matches"][0]
    ann.delete("/me")
    assert "Friday" not in str(server.everything_stored())
    assert accepted(bo.get(f"/challenges/{made['id']}"))["rules"] == made["rules"]


def test_what_a_challenge_cannot_have(ann):
    for variant in ("digital", "two-rows", "the-300"):
        refused(ann.post("/challenges", json={"variant": variant}), 422, "match-box", "lay a table")
    refused(ann.post("/challenges", json={"variant": "tenn"}), 422, "bad-settings", "classic")
    refused(ann.post("/challenges", json={"name": "x" * 25}), 422, "name-too-long")
    assert not ann.cookies


@on_both_databases
def test_a_repeated_request_makes_one_challenge(ann, visit):
    def make(visitor, key):
        made = visitor.post("/challenges", json={}, headers={"Idempotency-Key": key})
        assert made.status_code == 201
        return made.json()["id"], made.json()["commitment"]

    ann.post("/me")
    with ThreadPoolExecutor(4) as pool:
        (first,) = set(pool.map(lambda _: make(ann, "one"), range(4)))
    assert len({first[0], make(ann, "two")[0], make(visit(), "one")[0]}) == 3
    assert accepted(ann.get(f"/challenges/{first[0]}"))["number"] is None
    assert len(accepted(ann.get("/me/games"))["challenges"]) == 2
    too_long = ann.post("/challenges", json={}, headers={"Idempotency-Key": "k" * 201})
    refused(too_long, 422, "bad-input")
