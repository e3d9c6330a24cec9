from concurrent.futures import ThreadPoolExecutor

from shutbox.service.clubs import roster
from tests.kit.clubs import Club
from tests.kit.databases import on_both_databases
from tests.kit.serving import Server
from tests.kit.visitor import Visitor, accepted, refused


@on_both_databases
def test_a_link_lets_anyone_look_and_join_and_a_repeat_changes_nothing(server, ann, visit):
    bo, once = visit(), {"Idempotency-Key": "once"}
    ann.patch("/me", json={"name": "Ann"})
    made = [ann.post("/clubs", json={"name": " <b>Us</b> "}, headers=once) for _ in range(2)]
    club, path = made[0].json(), f"/clubs/{made[0].json()['id']}"
    assert (made[0].status_code, made[1].json(), club["name"]) == (201, club, "<b>Us</b>")
    added = [ann.post(f"{path}/members", json={"name": "Alf"}, headers=once) for _ in range(2)]
    assert added[0].json() == added[1].json()

    seen = accepted(bo.get(path))["members"]
    assert [(m["name"], m["keeper"], m["mine"]) for m in seen] == [
        ("Ann", True, False),
        ("Alf", False, False),
    ]
    assert not bo.cookies
    joined, stored = (
        accepted(bo.post(f"{path}/join", json={"name": "Gran"})),
        server.everything_stored(),
    )
    assert accepted(bo.post(f"{path}/join", json={"name": "Other"})) == joined
    assert server.everything_stored() == stored
    mine = accepted(bo.get("/me/games"))
    assert mine["me"]["name"] != "Gran"
    assert [(each["id"], each["keeper"]) for each in mine["clubs"]] == [(club["id"], False)]
    assert not any(member["id"] in str(stored["visitors"]) for member in joined["members"])


def test_only_a_keeper_changes_a_club(server, ann, visit):
    club = Club(ann).add("Alf")
    bo, night = club.join(visit(), "Bo"), f"{club.path}/nights/2026-06-15"
    before = server.everything_stored()
    for other in (bo, visit()):
        for method, path, body in [
            ("PATCH", club.path, {"open": False}),
            ("DELETE", club.path, None),
            ("POST", f"{club.path}/link", None),
            ("POST", f"{club.path}/members", {"name": "X"}),
            ("DELETE", club.member("Alf"), None),
            ("PATCH", club.member("Alf"), {"name": "X"}),
            ("PATCH", club.member("Bo"), {"keeper": True}),
            ("PATCH", club.member("Ann"), {"claimed": False}),
            ("PUT", club.cell("Bo", 1), {"penalty": 0}),
            ("PUT", f"{night}/players/{club.ids['Bo']}", {"present": True}),
            ("POST", f"{club.path}/seasons", {}),
            ("DELETE", f"{club.path}/seasons?starts=today", None),
        ]:
            refused(other.request(method, path, json=body), 403, "not-keeper")
    refused(ann.patch(club.member("Bo"), json={"name": "Silly"}), 403, "not-your-name")
    assert server.everything_stored() == before
    assert accepted(bo.patch(club.member("Bo"), json={"name": "B"}))["members"][2]["name"] == "B"


def test_closing_a_club_and_replacing_its_link(ann, visit):
    club = Club(ann)
    bo, cy = club.join(visit(), "Bo"), visit()
    assert not accepted(ann.patch(club.path, json={"open": False}))["open"]
    refused(cy.post(f"{club.path}/join", json={}), 409, "club-closed")
    assert not cy.cookies
    club.join(bo)
    new = accepted(ann.post(f"{club.path}/link"))["id"]
    refused(cy.get(club.path), 404, "no-such-club")
    assert accepted(bo.get("/me/games"))["clubs"][0]["id"] == new != club.id


@on_both_databases
def test_of_those_who_claim_a_name_at_once_one_has_it_until_a_keeper_unclaims_it(ann, visit):
    club, rivals = Club(ann).add("Alf"), [visit() for _ in range(4)]
    claim = {"claim": club.ids["Alf"]}
    with ThreadPoolExecutor(4) as pool:
        codes = list(
            pool.map(lambda v: v.post(f"{club.path}/join", json=claim).status_code, rivals)
        )
    assert sorted(codes) == [200, 409, 409, 409]
    assert not accepted(ann.patch(club.member("Alf"), json={"claimed": False}))["members"][1][
        "claimed"
    ]
    assert accepted(rivals[codes.index(200)].get("/me/games"))["clubs"] == []
    club.join(rivals[codes.index(409)], **claim)
    assert [row[0] for row in club.table("/weeks/this")] == ["Ann", "Alf"]


@on_both_databases
def test_keepers_go_by_seniority_and_a_club_goes_with_its_last_visitor(server, ann, visit):
    club = Club(ann).add("Alf")
    bo, cy, di = (club.join(visit(), name) for name in ("Bo", "Cy", "Di"))
    refused(ann.patch(club.member("Alf"), json={"keeper": True}), 409, "not-claimed")
    accepted(ann.patch(club.member("Di"), json={"keeper": True}))
    accepted(di.patch(club.member("Cy"), json={"keeper": True}))
    for senior in ("Ann", "Di"):
        refused(cy.delete(club.member(senior)), 403, "senior-keeper")
        for change in ({"keeper": False}, {"claimed": False}):
            refused(cy.patch(club.member(senior), json=change), 403, "senior-keeper")
    accepted(di.patch(club.member("Cy"), json={"keeper": False}))
    assert ann.delete(club.member("Di")).is_success
    assert ann.delete(club.member("Ann")).is_success
    assert club.keepers() == ["Bo"]
    assert bo.delete("/me").is_success
    assert club.keepers() == ["Cy"]
    refused(cy.patch(club.member("Cy"), json={"claimed": False}), 409, "last-visitor")
    assert cy.delete(club.member("Cy")).is_success
    assert not any(rows for name, rows in server.everything_stored().items() if "club" in name)


def test_every_size_has_a_limit(ann, visit, monkeypatch):
    club, bo = Club(ann).add(*map(str, range(199))), visit()
    refused(bo.post(f"{club.path}/join", json={}), 409, "club-full", "200 members")
    refused(ann.post(f"{club.path}/members", json={"name": "X"}), 409, "club-full")
    club.join(bo, claim=club.ids["0"])
    monkeypatch.setattr(roster, "MOST_EVER", 200)
    club.enter(**{"1": [5]})
    ann.delete(club.member("1"))
    refused(ann.post(f"{club.path}/members", json={"name": "X"}), 409, "club-full", "in all")
    ann.delete(club.member("2"))
    club.add("X")

    for _ in range(19):
        Club(ann)
    refused(ann.post("/clubs", json={"name": "X"}), 409, "too-many-clubs", "20")
    refused(ann.post(f"{Club(bo).path}/join", json={}), 409, "too-many-clubs")
    refused(bo.post("/clubs", json={"name": "x" * 25}), 422, "name-too-long")


def test_new_clubs_and_changes_are_limited(tmp_path, monkeypatch):
    with Server(tmp_path / "db", rate_limit=600) as server, Visitor(server.url) as ann:
        ann.post("/me")
        for _ in range(59):
            ann.delete(Club(ann).path)
        club = Club(ann)
        refused(ann.post("/clubs", json={"name": "X"}), 429, "too-fast", "60 an hour")
        spend = server.context.limits.spend
        monkeypatch.setattr(
            server.context.limits,
            "spend",
            lambda client, thing, amount=1: spend(client, thing, 6000 if "club" in thing else 1),
        )
        club.add("Alf")
        refused(ann.patch(club.path, json={}), 429, "too-fast", "6,000 an hour")
