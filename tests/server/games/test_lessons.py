from shutbox.play.records.record import MARKS, read_record, setup_of
from tests.kit.databases import on_both_databases
from tests.kit.visitor import accepted, refused

BOX = {"rounds": 1, "seats": [{"name": "You"}]}


@on_both_databases
def test_a_lesson_is_marked_and_never_listed(server, ann):
    patience, abandoned = ann.start("rounds", **BOX), ann.start("rounds", lesson=True, **BOX)
    finished = ann.play(ann.start("rounds", lesson=True, **BOX))
    server.restart()
    marks = [ann.read(game)["lesson"] for game in (patience, abandoned, finished)]
    assert marks == [False, True, True]
    mine = accepted(ann.get("/me/games"))
    assert ([game["id"] for game in mine["unfinished"]], mine["tables"]) == ([patience["id"]], [])
    ann.play(patience)
    tables = accepted(ann.get("/me/games"))["tables"]
    assert [table["game"]["id"] for table in tables] == [patience["id"]]


def test_only_a_lessons_record_is_marked(ann):
    for marks in ({}, {"lesson": True}):
        saved = ann.get(f"/games/{ann.start('rounds', **marks, **BOX)['id']}/record")
        assert {name: saved.json()[name] for name in MARKS if name in saved.json()} == marks
        assert setup_of(read_record(saved.content)).lesson == bool(marks)


def test_a_lesson_is_one_pupils(ann):
    table = {"format": "rounds", "lesson": True, "seats": [{"name": "Ann"}, {"name": "Bo"}]}
    refused(ann.post("/games", json=table), 422, "lesson-seats", "one seat")
