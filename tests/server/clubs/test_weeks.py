from zoneinfo import ZoneInfo

import pytest

from tests.kit.clubs import Club, answer_puzzles, score
from tests.kit.databases import on_both_databases
from tests.kit.visitor import refused

FIRST = "/weeks/2026-06-17"


@on_both_databases
def test_the_best_five_count_and_puzzles_in_time_settle_a_tie(server, ann, visit):
    club = Club(ann).add("Alf")
    bo, cy = (club.join(visit(), name) for name in ("Bo", "Cy"))
    for day, points in enumerate([400, 300, 410, 420, 310, 430, 440]):
        server.set_time(f"2026-06-{15 + day}T12:00Z")
        score(server, ann, points)
        for other in (bo, cy) if day < 5 else ():
            score(server, other, 420)
    assert answer_puzzles(bo, "2026-06-16") > 0, "too late to count"
    assert club.table(FIRST, "rank", "points") == [
        *((name, 1, 2100) for name in ("Ann", "Bo", "Cy")),
        ("Alf", None, 0),
    ]
    right = answer_puzzles(cy)
    assert club.table("/weeks/this", "rank", "puzzles")[:3] == [
        ("Cy", 1, right),
        ("Ann", 2, 0),
        ("Bo", 2, 0),
    ]
    week = club.get(FIRST)
    assert (week["monday"], week["standings"][1]["counted"]) == ("2026-06-15", [0, 2, 3, 5, 6])
    assert week["standings"][0]["days"] == [420] * 5 + [None] * 2
    refused(ann.get(f"{club.path}/weeks/2026-06-22"), 404, "week-to-come")
    refused(ann.get(f"{club.path}/weeks/monday"), 422, "bad-date", "'this'")
    assert club.table("/weeks/0001-01-01") == []


@on_both_databases
def test_a_week_closes_after_its_hour_of_grace_and_nobody_changes_it_then(server, ann, visit):
    club, (bo, cy, di) = Club(ann).add("Alf"), (visit() for _ in range(3))
    for visitor, points in ((bo, 100), (cy, 550), (di, 549)):
        score(server, visitor, points)
    server.set_time("2026-06-21T23:50Z")
    sundays = ann.start("daily")
    server.set_time("2026-06-22T00:59Z")
    points = server.play(ann, sundays)["seats"][0]["points"]
    club.join(bo, "Bo")
    assert (club.get(FIRST)["closed"], club.get("/weeks")) == (False, [])
    assert club.get("/weeks/this")["monday"] == "2026-06-22"

    server.set_time("2026-06-22T01:00Z")
    closed = club.get(FIRST)
    assert club.table(FIRST, "points") == [("Ann", points), ("Bo", 100), ("Alf", 0)]
    club.join(cy, "Cy")
    club.join(di, claim=club.ids["Alf"])
    assert bo.delete(club.member("Bo")).is_success
    server.play(ann, ann.start("daily", day="2026-06-16"))
    assert club.get(FIRST) == closed
    assert [row[0] for row in club.table("/weeks/this")] == ["Ann", "Alf", "Cy"]
    assert club.get("/weeks") == [{"monday": "2026-06-15", "winners": closed["standings"][:1]}]

    server.set_time("2026-06-29T12:00Z")
    club.join(bo)
    assert [len(club.table(f"/weeks/2026-06-{day}")) for day in (15, 22, 29)] == [3, 3, 4]


@pytest.mark.parametrize("last_played", ["2026-06-21", "2026-06-20"])
def test_a_change_of_time_zone_neither_opens_a_closed_week_nor_moves_a_day(
    server, ann, visit, last_played
):
    club, bo = Club(ann), visit()
    server.set_time(f"{last_played}T12:00Z")
    score(server, ann, 400)
    score(server, bo, 500)
    server.set_time("2026-06-22T02:00Z")
    if last_played != "2026-06-21":
        ann.start("daily")  # so Monday has begun, though nobody opened Sunday
    closed = club.get(FIRST)
    server.zone = ZoneInfo("Pacific/Honolulu")  # where it is still Sunday afternoon
    server.restart()
    club.join(bo, "Bo")
    assert not ann.start("daily", day="2026-06-21")["ranked"]
    assert (club.get(FIRST), club.get("/weeks/this")["monday"]) == (closed, "2026-06-22")
