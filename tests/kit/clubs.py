"""Clubs, through the API."""

from shutbox.service.visitors.callers import Caller, identify
from shutbox.store.queries import board_queries
from tests.kit.visitor import accepted

TONIGHT = "2026-06-15"  # the test server's first day, which is a Monday


class Club:
    def __init__(self, keeper, name="The Smiths", own_name="Ann"):
        made = accepted(keeper.post("/clubs", json={"name": name, "own_name": own_name}))
        self.keeper, self.id = keeper, made["id"]
        self.ids = {own_name: made["members"][0]["id"]}

    @property
    def path(self):
        return f"/clubs/{self.id}"

    def get(self, path="", by=None):
        return accepted((by or self.keeper).get(self.path + path))

    def join(self, visitor, name=None, **body):
        asked = body | ({"name": name} if name else {})
        members = accepted(visitor.post(f"{self.path}/join", json=asked))["members"]
        (own,) = (each for each in members if each["mine"])
        self.ids[own["name"]] = own["id"]
        return visitor

    def add(self, *names):
        for name in names:
            added = self.keeper.post(f"{self.path}/members", json={"name": name})
            self.ids[name] = accepted(added)["id"]
        return self

    def member(self, name):
        return f"{self.path}/members/{self.ids[name]}"

    def cell(self, name, round, night=TONIGHT):
        return f"{self.path}/nights/{night}/boxes/{self.ids[name]}/{round}"

    def enter(self, night=TONIGHT, **penalties):
        for name, own in penalties.items():
            for round, penalty in enumerate(own, 1):
                accepted(self.keeper.put(self.cell(name, round, night), json={"penalty": penalty}))

    def table(self, path, *columns):
        rows = self.get(path)["standings"]
        return [tuple(row[each] for each in ("name", *columns)) for row in rows]

    def keepers(self, by=None):
        return [each["name"] for each in self.get(by=by)["members"] if each["keeper"]]


def score(server, visitor, points, day="today"):
    """Puts a score on a Daily's board, with no match behind it."""
    daily = server.services.challenges.daily(day)
    visitor.post("/me")

    def enter(db):
        visitor_id = identify(db, Caller([visitor.token]))
        board_queries.enter(db, daily.id, visitor_id, points, (), server.now)

    server.services.resources.database.write(enter)


def answer_puzzles(visitor, day="today"):
    """Gives how many were right."""
    puzzles = accepted(visitor.get(f"/daily/{day}/puzzles"))["puzzles"]
    answers = (
        visitor.post(f"/puzzles/{p['id']}/answers", json={"tiles": p["moves"][0]}) for p in puzzles
    )
    return sum(accepted(each)["right"] for each in answers)
