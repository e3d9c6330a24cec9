import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from shutbox.service.classes import service, tablets
from shutbox.service.classes.service import KEPT_SECONDS
from tests.kit.classes import LiveClass
from tests.kit.databases import on_both_databases
from tests.kit.serving import Server
from tests.kit.visitor import Visitor, accepted, refused


def of_classes(server):
    stored = server.everything_stored()
    return [row for name in stored if name.startswith("class") for row in stored[name]]


@on_both_databases
def test_a_tablet_is_an_animal_and_no_visitor(server, ann, visit):
    once = {"Idempotency-Key": "once"}
    codes = {ann.post("/classes", json={}, headers=once).json()["code"] for _ in range(2)}
    assert [each["code"] for each in accepted(ann.get("/classes"))] == list(codes)
    live, tablet = LiveClass(ann, variant="junior"), visit()
    welcome = accepted(live.join(tablet))
    assert (welcome["name"], welcome["rules"]["tiles"]) == ("Red Fox", 6)
    assert accepted(LiveClass(ann).join(tablet))["name"] == "Red Fox"
    assert accepted(live.join(tablet)) == welcome
    answer_lost = [accepted(live.join(visit(), token="a" * 64))["name"] for _ in range(2)]
    assert answer_lost == ["Red Bear"] * 2
    assert len(server.everything_stored()["visitors"]) == 1
    refused(ann.post("/classes", json={"rules": {"dice": 1}}), 422, "tile-too-high")


@on_both_databases
def test_the_teacher_sees_who_is_stuck_and_a_late_report_changes_nothing(server, ann, visit):
    live, fox, bear = LiveClass(ann), visit(), visit()
    for tablet in (fox, bear):
        accepted(live.join(tablet))

    def pupils():
        return [(p["state"], p["stuck"], p["facts"], p["helped"]) for p in live.read()["pupils"]]

    live.report(fox, "a", [4, 3], help=2, done=False)
    live.report(bear, "a", [3, 4], help=3, done=False)
    assert pupils() == [("working", False, 1, 1), ("stuck", True, 1, 1)]
    assert live.read()["pupils"][1]["stuck_on"] == {"dice": [3, 4], "operation": "add", "total": 7}
    live.report(bear, "a", [3, 4], help=4)
    before = live.read()
    live.report(bear, "a", [3, 4], "multiply", help=3, done=False)
    live.report(bear, "a", [3, 4], help=0)
    assert live.read() == before
    assert bear.put(f"{live.path}/tablet", json={"finished": True}).is_success
    server.now += 119
    assert pupils()[1] == ("finished", False, 1, 1)
    live.report(fox, "b", [3, 4])
    server.now += 1
    assert [state for state, *_ in pupils()] == ["working", "away"]

    for face in range(1, 7):
        live.report(fox, f"times-{face}", [6, face], "multiply", help=face % 5)
    live.report(fox, "again", [4, 6], "multiply")
    hardest = [(f["dice"], f["operation"], f["facts"], f["helped"]) for f in live.read()["hardest"]]
    assert hardest == [([3, 4], "add", 3, 2), *(([n, 6], "multiply", 1, 1) for n in (3, 2, 1, 6))]


def test_nobody_else_learns_which_tablet_did_what(ann, visit):
    live, tablet, stranger = LiveClass(ann), visit(), visit()
    accepted(live.join(tablet))
    live.report(tablet, "a", [3, 4], help=3, done=False)
    LiveClass(stranger)
    for other in (tablet, stranger):
        for method, ending in [
            ("GET", ""),
            ("PATCH", ""),
            ("DELETE", ""),
            ("DELETE", "/pupils/red-fox"),
        ]:
            refused(other.request(method, live.path + ending, json={}), 404, "no-such-class")
    for code in (live.code, "000000"):
        refused(stranger.put(f"/classes/{code}/tablet", json={}), 403, "not-joined")
    refused(stranger.get(f"/projectors/{live.code}"), 404, "no-such-class")
    accepted(ann.patch(live.path, json={"shown": {"dice": [4, 3]}}))
    fact = {"dice": [3, 4], "operation": "add", "total": 7}
    assert accepted(stranger.get(f"/projectors/{live.projector}")) == {
        "code": live.code,
        "open": True,
        "animals": ["red-fox"],
        "shown": fact,
        "hardest": [fact | {"facts": 1, "helped": 1, "help": 3}],
    }


@on_both_databases
def test_closing_removing_and_the_limits(ann, visit, monkeypatch):
    live, all_of_them = LiveClass(ann), [visit() for _ in range(61)]
    with ThreadPoolExecutor(4) as pool:
        joins = list(pool.map(live.join, all_of_them[:60]))
    names = [accepted(each)["name"] for each in joins]
    assert len(set(names)) == 60
    fox, late = all_of_them[names.index("Red Fox")], all_of_them[60]
    refused(live.join(late), 409, "class-full", "60")
    monkeypatch.setattr(tablets, "MOST_FACTS", 1)
    for _ in range(2):
        live.report(fox, "a", [1])
    fact = {"dice": [1], "help": 0, "done": True}
    refused(fox.put(f"{live.path}/facts/b", json=fact), 409, "too-many-facts")
    for wrong in ({"dice": [7]}, {"dice": []}, {"help": 5}, {"operation": "x"}, {"name": "Bo"}):
        refused(fox.put(f"{live.path}/facts/a", json=fact | wrong), 422, "bad-input")

    accepted(ann.patch(live.path, json={"open": False}))
    assert accepted(live.join(fox))["name"] == "Red Fox"
    assert ann.delete(f"{live.path}/pupils/red-fox").is_success
    refused(fox.put(f"{live.path}/facts/a", json=fact), 404, "tablet-removed")
    for tablet in (late, fox):
        refused(live.join(tablet), 409, "class-closed")
    accepted(ann.patch(live.path, json={"open": True}))
    assert accepted(live.join(late))["name"] == "Red Fox"  # the only one left
    assert live.read()["pupils"][0]["facts"] == 0
    monkeypatch.setattr(service, "MOST_CLASSES", 1)
    refused(ann.post("/classes", json={}), 409, "too-many-classes")


@on_both_databases
def test_a_removed_tablets_animal_is_kept_from_newcomers(ann, visit):
    live, fox = LiveClass(ann), visit()
    live.join(fox)
    live.report(fox, "a", [3, 4], help=3)
    for _ in range(2):
        assert ann.delete(f"{live.path}/pupils/red-fox").is_success
    refused(fox.put(f"{live.path}/tablet", json={}), 404, "tablet-removed")
    assert accepted(live.join(visit()))["name"] == "Red Bear"
    room = accepted(ann.get(f"/projectors/{live.projector}"))
    assert (room["animals"], room["hardest"]) == (["red-bear"], [])
    assert accepted(live.join(fox))["name"] == "Red Fox"
    live.report(fox, "b", [1, 2])
    assert [(each["name"], each["facts"]) for each in live.read()["pupils"]] == [
        ("Red Fox", 1),
        ("Red Bear", 0),
    ]


def test_guessing_is_limited_but_never_stops_two_classes_at_one_address(tmp_path, monkeypatch):
    monkeypatch.setattr(service, "new_code", iter(["111111", "111111", "222222"]).__next__)
    with Server(tmp_path / "db", rate_limit=600) as server, ExitStack() as stack:

        def visit():
            return stack.enter_context(Visitor(server.url))

        both, guesser = [LiveClass(visit()) for _ in range(2)], visit()
        pupils = [(live, visit()) for live in both for _ in range(30)]
        for live, tablet in pupils:
            for typo in range(3):
                refused(tablet.post(f"/classes/00000{typo}/join", json={}), 404, "no-such-class")
            accepted(live.join(tablet))
        guesses = [guesser.post(f"/classes/{n}/join", json={}).status_code for n in range(61)]
        assert guesses == [404] * 60 + [429]
        refused(both[0].join(guesser, key="wrong"), 429, "too-fast", "240 an hour")

        for live, tablet in pupils:
            accepted(live.join(tablet))
            live.report(tablet, "a", [1, 2])
        key = server.services.classes.address_to_join(both[0].projector).split("=")[1]
        accepted(both[0].join(visit(), key=key))


def test_a_class_is_erased_on_time_with_nobody_asking(tmp_path):
    with Server(tmp_path / "db", tidy_seconds=0.01) as server, Visitor(server.url) as ann:
        live = LiveClass(ann)
        accepted(live.join(ann))
        live.report(ann, "a", [3, 4])
        server.now += KEPT_SECONDS - 1
        server.services.tidy()
        assert live.read()["pupils"][0]["facts"] == 1
        server.now += 1

        def on_disk():
            return any(live.projector.encode() in file.read_bytes() for file in tmp_path.iterdir())

        give_up = time.monotonic() + 30
        while (of_classes(server) or on_disk()) and time.monotonic() < give_up:
            time.sleep(0.01)
        assert (of_classes(server), on_disk()) == ([], False)


@on_both_databases
def test_a_class_follows_its_teacher_through_a_join_and_a_deletion(server, ann, visit):
    live, phone = LiveClass(ann), visit()
    code = accepted(visit().post("/televisions"))["code"]
    assert ann.post(f"/projectors/{live.projector}/television", json={"code": code}).is_success
    phone.post("/me")
    accepted(ann.post("/me/devices", json=accepted(phone.post("/me/recovery")) | {"join": True}))
    assert accepted(phone.get(live.path)) == live.read()
    assert [each["code"] for each in accepted(phone.get("/me/export"))["classes"]] == [live.code]
    assert phone.delete("/me").is_success
    assert (of_classes(server), server.everything_stored()["televisions"]) == ([], [])


def test_a_class_that_takes_away_is_served_with_its_rules(ann, visit):
    live = LiveClass(ann, rules={"tiles": 5, "operations": ["subtract"]})
    served = live.read(), accepted(live.join(visit())), *accepted(ann.get("/classes"))
    assert [each["rules"]["operations"] for each in served] == [["subtract"]] * 3
