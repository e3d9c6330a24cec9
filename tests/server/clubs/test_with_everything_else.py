"""Where a club meets joined histories, deleted data, exports and the admin's commands."""

import pytest

from shutbox.service.clubs import identities
from shutbox.store.errors import DatabaseAwayError
from shutbox.store.queries import merger_queries
from tests.kit.clubs import TONIGHT, Club, answer_puzzles, score
from tests.kit.commands import shutbox
from tests.kit.databases import on_both_databases
from tests.kit.serving import Server
from tests.kit.visitor import accepted, join, last_choice, link_of, refused

FIRST, NIGHT = "/weeks/2026-06-15", f"/nights/{TONIGHT}"


def join_histories(device, to):
    return join(device, link_of(to))


@on_both_databases
@pytest.mark.parametrize("member_has_the_link", [True, False])
def test_a_join_adds_nothing_to_a_week_and_takes_nothing(server, ann, visit, member_has_the_link):
    club, other = Club(ann), visit()
    theirs = server.play(other, other.start("daily"), last_choice)["seats"][0]["points"]
    server.now += 1
    own = server.play(ann, ann.start("daily"))["seats"][0]["points"]
    assert own != theirs
    for day in (16, 22):
        server.set_time(f"2026-06-{day}T12:00Z")
        score(server, other, 500)
        assert answer_puzzles(other)
    before = club.get(FIRST), club.get("/weeks/this")
    accepted(join_histories(*((other, ann) if member_has_the_link else (ann, other))))
    assert accepted(ann.get("/me/games"))["days"][TONIGHT] == theirs
    assert (club.get(FIRST), club.get("/weeks/this")) == before

    server.set_time("2026-06-23T12:00Z")
    score(server, other, 400)
    assert club.table("/weeks/this", "points") == [("Ann", 400)]
    name = accepted(ann.get("/me"))["name"]
    assert shutbox("admin", "hide-score", "--db", server.db, TONIGHT, name).status == 0
    assert club.table(FIRST, "rank") == [("Ann", None)]


@on_both_databases
def test_puzzles_that_are_answered_after_a_join_count_once_and_in_time(server, ann, visit):
    club, other, scout = Club(ann), visit(), visit()

    def answer(visitor, puzzle, tiles):
        return accepted(visitor.post(f"/puzzles/{puzzle['id']}/answers", json={"tiles": tiles}))

    puzzles = accepted(ann.get("/daily/today/puzzles"))["puzzles"]
    best = [answer(scout, each, each["moves"][0])["moves"][0]["tiles"] for each in puzzles]
    wrong = next(each for each in puzzles[1]["moves"] if each != best[1])
    answer(other, puzzles[0], best[0])
    accepted(join_histories(other, ann))
    for number, tiles in ((0, best[0]), (1, wrong), (1, best[1]), (2, best[2]), (2, best[2])):
        answer(ann, puzzles[number], tiles)
    assert club.table(FIRST, "puzzles") == [("Ann", 1)]
    for number, moment in ((3, "00:59"), (4, "01:00")):
        server.set_time(f"2026-06-16T{moment}Z")
        answer(ann, puzzles[number], best[number])
        assert club.table(FIRST, "puzzles") == [("Ann", 2)]


@on_both_databases
def test_two_memberships_become_one_even_if_cut_off_at_every_step(server, ann, visit, monkeypatch):
    club = Club(ann)
    phone, laptop = (club.join(visit(), name) for name in ("Phone", "Laptop"))
    ann.patch(club.member("Laptop"), json={"keeper": True})
    score(server, phone, 400)
    score(server, laptop, 500)
    club.enter(Ann=[5, 5, 5], Laptop=[1, 2], Phone=[None, 9, 3])
    club.enter("2026-06-01", Laptop=[4])
    server.set_time("2026-06-22T12:00Z")
    score(server, laptop, 450)
    closed, merge_some, tries = club.get(FIRST), identities.merge_some, []

    def every_other_time(*given):
        tries.append(merge_some(*given))
        if len(tries) % 2:
            raise DatabaseAwayError("cut off")
        return tries[-1]

    monkeypatch.setattr(identities, "NIGHTS_AT_A_TIME", 1)
    monkeypatch.setattr(identities, "merge_some", every_other_time)
    link = link_of(laptop)
    assert any(join(phone, link).is_success for _ in range(20))
    members = club.get(by=laptop)["members"]
    assert [(m["name"], m["keeper"], m["mine"]) for m in members[1:]] == [("Phone", True, True)]
    assert club.get(FIRST) == closed
    assert club.table("/weeks/this", "points") == [("Ann", 0), ("Phone", 0)]
    assert club.get(NIGHT)["sheet"][1]["penalties"] == [1, 9, 3]
    assert club.table("/season", "points", "nights") == [("Phone", 3, 2), ("Ann", 1, 1)]
    phone.delete(club.member("Phone"))
    assert club.get(by=club.join(phone))["members"][1]["name"] == "Phone"


@on_both_databases
def test_exporting_and_deleting_ones_data(server, ann, visit):
    club, second = Club(ann), visit()
    bo = club.join(visit(), "Bo Secret")
    score(server, bo, 500)
    score(server, second, 300)
    accepted(join_histories(second, bo))
    club.enter(**{"Bo Secret": [1], "Ann": [0]})
    (kept,) = accepted(bo.get("/me/export"))["clubs"]
    assert (kept["id"], kept["member"]["name"]) == (club.id, "Bo Secret")
    assert (kept["nights"], kept["pinned_days"][0]["amount"]) == ({TONIGHT: [1]}, 500)
    assert kept["stays"] == [{"from_week": TONIGHT, "until_week": None}]

    server.set_time("2026-06-22T12:00Z")
    ann.delete(club.member("Bo Secret"))
    club.id = accepted(ann.post(f"{club.path}/link"))["id"]
    assert club.id not in bo.get("/me/export").text
    assert bo.delete("/me").is_success
    stored = server.everything_stored()
    assert ("Secret" in str(stored), stored["club_pinned_days"]) == (False, [])
    assert [row[1:] for row in club.table(NIGHT, "points")] == [(2,), (1,)]
    assert [row[1:] for row in club.table(FIRST, "points")] == [(0,), (0,)]


@on_both_databases
def test_an_export_has_ones_weeks_under_a_name_that_has_been_freed(server, ann, visit):
    club, second = Club(ann).add("Alf"), visit()
    bo = club.join(visit(), claim=club.ids["Alf"])
    score(server, bo, 500)
    score(server, second, 300)
    accepted(join_histories(second, bo))
    server.set_time("2026-06-22T12:00Z")
    accepted(ann.patch(club.member("Alf"), json={"claimed": False}))
    club.join(visit(), claim=club.ids["Alf"])
    club.enter(Alf=[3])
    assert accepted(bo.get("/me/export"))["clubs"] == [
        {
            "id": None,
            "name": None,
            "member": {"id": club.ids["Alf"], "name": None, "keeper": False},
            "nights": {},
            "stays": [{"from_week": TONIGHT, "until_week": "2026-06-22"}],
            "pinned_days": [{"day": TONIGHT, "kind": "points", "amount": 500}],
        }
    ]
    assert bo.delete("/me").is_success
    assert club.table(FIRST, "points") == [("Ann", 0), ("Alf", 0)]


@on_both_databases
def test_nothing_that_is_hidden_during_a_join_escapes(server, ann, visit, monkeypatch):
    def cut_off(*_):
        raise DatabaseAwayError("cut off")

    club, cheat, other = Club(ann), visit(), visit()
    cheat.patch("/me", json={"name": "Cheat"})
    club.join(cheat, "Rude")
    score(server, cheat, 550)
    score(server, other, 300)
    hiding = ("hide-score", TONIGHT, "Cheat", "--points", 550), ("hide-name", "Rude")
    with monkeypatch.context() as patched:
        patched.setattr(merger_queries, "merge_some", cut_off)
        assert join_histories(cheat, other).status_code == 503
    before = server.everything_stored()
    for command in hiding:
        ran = shutbox("admin", *command, "--db", server.db)
        assert (ran.status, "Try again" in ran.err) == (1, True)
    assert server.everything_stored() == before
    server.services.tidy()
    assert shutbox("admin", "hide-score", "--db", server.db, TONIGHT, "Cheat").status == 0
    assert club.table(FIRST, "points") == [("Ann", 0), ("Rude", 0)]


def test_the_admins_commands(server, ann, visit, postgres):
    club = Club(ann, name="Rude").add("Rude")
    bo = club.join(visit(), "Rude")
    club.enter("2020-01-01", Rude=[3])
    club.keeper.post(f"{club.path}/seasons", json={})
    assert shutbox("admin", "hide-name", "--db", server.db, "Rude").out == "Names replaced: 3.\n"
    refused(bo.patch(club.member("Rude"), json={"name": "Rude"}), 403, "name-locked")
    Club(bo, name="Rude", own_name="Rude")
    Club(ann).join(bo, "Rude")
    before = server.everything_stored()
    assert "Rude" not in str(before)
    assert shutbox("admin", "prune", "--db", server.db).status == 0
    target = postgres.new_database()
    assert shutbox("admin", "copy", "--db", server.db, target).status == 0
    with Server(target) as moved:
        assert moved.everything_stored() == before


def test_a_television_is_given_a_club_by_its_code(ann, visit):
    club, screen = Club(ann), visit()
    television = accepted(screen.post("/televisions"))
    code = {"code": television["code"]}
    for _ in range(2):
        assert ann.post(f"{club.path}/television", json=code).is_success
    refused(ann.post(f"{Club(ann).path}/television", json=code), 404, "no-such-code")
    assert accepted(screen.get(f"/televisions/{television['id']}"))["club"] == club.id


def test_only_a_clubs_present_link_has_a_qr_code(ann, visit):
    club = Club(ann)
    assert visit().get(f"{club.path}/qr").headers["Content-Type"] == "image/svg+xml"
    accepted(ann.post(f"{club.path}/link"))
    refused(ann.get(f"{club.path}/qr"), 404, "no-such-club")
