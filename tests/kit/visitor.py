"""A visitor who plays through the API."""

import csv
from io import StringIO

import httpx

PATIENCE_SECONDS = 30  # only so that a test which would hang fails


def choices(game):
    """Highest tiles first, and the full throw first."""
    shuts = [{"type": "shut", "tiles": move} for move in game["turn"]["moves"]]
    return shuts or [{"type": "roll", "count": count} for count in game["turn"]["counts"]]


def first_choice(game):
    return choices(game)[0]


def last_choice(game):
    return choices(game)[-1]


def any_choice(random, game):
    return random.choice(choices(game))


def accepted(response):
    assert response.is_success, response.text
    return response.json()


def refused(response, status, code, cause=""):
    body = response.json()
    assert (response.status_code, body.get("code")) == (status, code), body
    assert body.keys() == {"detail", "code"}
    assert cause in body["detail"]


class Visitor(httpx.Client):
    def __init__(self, url, **connecting):
        transport = httpx.HTTPTransport(verify=False, **connecting)
        super().__init__(
            base_url=f"{url}/api", trust_env=False, transport=transport, timeout=PATIENCE_SECONDS
        )

    @property
    def token(self):
        (own,) = (value for name, value in self.cookies.items() if name.startswith("shutbox-"))
        return own

    def start(self, format="match", **settings):
        return accepted(self.post("/games", json={"format": format, **settings}))

    def read(self, game):
        return accepted(self.get(f"/games/{game['id']}"))

    def attempt(self, game, **action):
        return self.post(f"/games/{game['id']}/actions", json={"seq": game["seq"], **action})

    def act(self, game, **action):
        return accepted(self.attempt(game, **action))

    def watch_a_throw(self):
        """Starts a game, and checks that its stream tells of a throw while it is still open."""
        game = self.start()
        with self.stream("GET", f"/games/{game['id']}/stream") as stream:
            lines = stream.iter_lines()
            assert "id: 0" in lines
            self.act(game, type="roll")
            assert "id: 1" in lines
        return game

    def play(self, game, choose=first_choice, until=lambda game: False):
        """Asks only for the new events each time, as the page does."""
        while game["turn"] and not until(game):
            path = f"/games/{game['id']}/actions?after={game['event_count']}"
            latest = accepted(self.post(path, json={"seq": game["seq"], **choose(game)}))
            game = latest | {"events": game["events"] + latest["events"]}
        return game


def link_of(visitor):
    return accepted(visitor.post("/me/recovery"))


def join(device, link):
    return device.post("/me/devices", json=link | {"join": True})


def rows_of(visitor):
    response = visitor.get("/me/export.csv")
    assert response.headers["content-type"] == "text/csv; charset=utf-8"
    assert response.content.startswith(b"\xef\xbb\xbfid,")
    return list(csv.DictReader(StringIO(response.content.decode("utf-8-sig"), newline="")))
