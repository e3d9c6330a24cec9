import csv
from concurrent.futures import ThreadPoolExecutor

from shutbox.service.clubs import nights, seasons
from tests.kit.clubs import TONIGHT, Club
from tests.kit.databases import on_both_databases
from tests.kit.visitor import accepted, refused

NIGHT = f"/nights/{TONIGHT}"


@on_both_databases
def test_a_night_and_its_seasons(ann):
    club = Club(ann).add("Bo", "Cy", "Di")
    club.enter(Di=[0], Cy=[0, 12, 15], Ann=[4, 10], Bo=[7, 7])
    assert club.table(NIGHT, "rank", "boxes", "mean", "points") == [
        ("Ann", 1, 2, 7, 2),
        ("Bo", 1, 2, 7, 2),
        ("Cy", 3, 3, 9, 1),
        ("Di", None, 1, 0, 1),
    ]
    club.enter("2019-01-04", Bo=[1], Cy=[3], Di=[None, 0])
    assert ann.delete(club.member("Di")).is_success
    assert club.table("/season", "rank", "points", "nights", "wins", "mean", "shut") == [
        ("Bo", 1, 4, 2, 1, 5, 0),
        ("Di", 1, 4, 2, 1, 0, 2),
        ("Ann", 3, 2, 1, 1, 7, 0),
        ("Cy", 4, 2, 2, 0, 7.5, 1),
    ]
    for _ in range(2):
        assert accepted(ann.post(f"{club.path}/seasons", json={"starts": TONIGHT}))["number"] == 2
    club.enter("2019-01-04", Di=[None, 2])
    assert club.table("/seasons/1", "points") == [("Bo", 3), ("Di", 2), ("Cy", 1)]
    (night,) = club.get("/season")["nights"]
    assert (night["date"], {*night["winners"]}) == (TONIGHT, {club.ids["Ann"], club.ids["Bo"]})
    assert (club.get(NIGHT)["earlier"], club.get(NIGHT)["later"]) == ("2019-01-04", None)
    assert ann.delete(f"{club.path}/seasons?starts={TONIGHT}").is_success
    refused(ann.get(f"{club.path}/seasons/2"), 404, "no-such-season")


@on_both_databases
def test_a_season_lists_a_nights_winners_as_the_night_does(ann):
    club = Club(ann).add(*"ABCDEFG")
    club.enter(**{name: [5] for name in "GAFBECD"})
    (night,) = club.get("/season")["nights"]
    assert night["winners"] == [row["member"] for row in club.get(NIGHT)["standings"]]


def test_an_entry_never_overwrites_a_correction_unseen(ann):
    club = Club(ann)

    def put(key=None, **body):
        return ann.put(club.cell("Ann", 2), json=body, headers={"Idempotency-Key": key or ""})

    def cells(response):
        return accepted(response)["sheet"][0]["penalties"]

    assert cells(put(penalty=7, was=None)) == cells(put(penalty=7, was=None)) == [None, 7]
    refused(put(penalty=9, was=None), 409, "box-changed", "holds 7")
    assert cells(put("lost", penalty=9, was=7)) == [None, 9]
    assert cells(put(penalty=7)) == [None, 7]
    assert cells(put("lost", penalty=9, was=7)) == [None, 7]
    assert (cells(put(penalty=None)), club.table(NIGHT), club.table("/season")) == ([], [], [])


@on_both_databases
def test_two_keepers_enter_at_once(ann, visit):
    club = Club(ann)
    bo = club.join(visit(), "Bo")
    ann.patch(club.member("Bo"), json={"keeper": True})

    def enter(keeper, first):
        for round in range(first, 21, 2):
            for name in ("Ann", "Bo"):
                accepted(
                    keeper.put(club.cell(name, round), json={"penalty": len(name), "was": None})
                )

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(enter, (ann, bo), (1, 2)))
    assert club.table(NIGHT, "boxes", "points") == [("Bo", 20, 2), ("Ann", 20, 1)]


def test_coming_is_not_playing(ann):
    club = Club(ann).add("Bo")

    def tick(name, present):
        return ann.put(f"{club.path}{NIGHT}/players/{club.ids[name]}", json={"present": present})

    accepted(tick("Bo", True))
    club.enter(Ann=[3])
    assert [row["name"] for row in accepted(tick("Bo", True))["sheet"]] == ["Bo", "Ann"]
    assert club.table(NIGHT, "points") == club.table("/season", "points") == [("Ann", 1)]
    refused(tick("Ann", False), 409, "has-boxes")
    assert len(accepted(tick("Bo", False))["sheet"]) == 1


def test_a_name_that_is_added_again_has_its_nights_back(ann):
    club = Club(ann).add("Alf")
    club.enter(Alf=[3])
    ann.delete(club.member("Alf"))
    for _ in range(2):
        again = ann.post(
            f"{club.path}/members", json={"name": "Alf"}, headers={"Idempotency-Key": "a"}
        )
        assert accepted(again)["id"] == club.ids["Alf"]
    assert len(club.add("Alf").get()["members"]) == 2, "with no key either"
    ann.delete(club.member("Alf"))
    accepted(ann.patch(club.add("Al").member("Al"), json={"name": "Alf"}))
    assert club.add("Alf").ids["Alf"] == club.ids["Al"]


def test_the_box_and_the_calendar_bound_an_entry(ann, visit, monkeypatch):
    club = Club(ann)
    club.ids["Other"] = Club(visit()).ids["Ann"]
    for cell, penalty, status, code in [
        (club.cell("Ann", 1), 46, 422, "bad-penalty"),
        (club.cell("Ann", 1), -1, 422, "bad-penalty"),
        (club.cell("Ann", 1), True, 422, "bad-input"),
        (club.cell("Ann", 0), 1, 422, "bad-round"),
        (club.cell("Ann", 21), 1, 422, "bad-round"),
        (club.cell("Ann", 1, "2026-06-17"), 1, 422, "night-to-come"),
        (club.cell("Ann", 1, "2026-02-30"), 1, 422, "bad-date"),
        (club.cell("Other", 1), 1, 404, "no-such-member"),
    ]:
        refused(ann.put(cell, json={"penalty": penalty}), status, code)
    refused(ann.patch(club.path, json={"name": "New", "variant": "huge"}), 422, "bad-settings")
    changed = accepted(ann.patch(club.path, json={"variant": "Digital"}))
    assert (changed["name"], changed["box"]["worst"]) == ("The Smiths", 123456789)
    club.enter("2026-06-16", Ann=[123456789] * 20)

    monkeypatch.setattr(nights, "MOST_NIGHTS", 1)
    monkeypatch.setattr(seasons, "MOST_SEASONS", 1)
    refused(ann.put(club.cell("Ann", 1), json={"penalty": 1}), 409, "too-many-nights")
    refused(ann.post(f"{club.path}/seasons", json={}), 409, "too-many-seasons")


def test_the_spreadsheet_has_a_row_for_each_box(ann, visit):
    club = Club(ann).add("=1;2", "Zoë")
    club.enter("2026-06-01", **{"=1;2": [None, 0]})
    club.enter(Zoë=[7, 9])
    ann.post(f"{club.path}/seasons", json={})
    for query, delimiter in (("", ","), ("?language=en", ","), ("?language=FR-ca", ";")):
        text = visit().get(f"{club.path}/nights.csv{query}").content.decode("utf-8-sig")
        assert [row[:6] for row in csv.reader(text.splitlines(), delimiter=delimiter)] == [
            ["date", "season", "round", "name", "penalty", "shut"],
            ["2026-06-01", "1", "2", "'=1;2", "0", "1"],
            [TONIGHT, "2", "1", "Zoë", "7", "0"],
            [TONIGHT, "2", "2", "Zoë", "9", "0"],
        ]
    refused(ann.get(f"{club.path}/nights.csv?language=xx"), 422, "bad-settings", "en, de, fr, es")
    refused(ann.get(f"/clubs/{'b' * 20}/nights.csv"), 404, "no-such-club")
