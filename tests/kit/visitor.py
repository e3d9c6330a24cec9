"""A visitor who plays through the API."""

import httpx


def first_choice(game):
    """Highest tiles first, and the full throw."""
    turn = game["turn"]
    if turn["moves"]:
        return {"type": "shut", "tiles": turn["moves"][0]}
    return {"type": "roll", "count": turn["counts"][0]}


def last_choice(game):
    turn = game["turn"]
    if turn["moves"]:
        return {"type": "shut", "tiles": turn["moves"][-1]}
    return {"type": "roll", "count": turn["counts"][-1]}


def accepted(response):
    assert response.is_success, response.text
    return response.json()


def refused(response, status, code, cause=""):
    body = response.json()
    assert (response.status_code, body.get("code")) == (status, code), body
    assert body.keys() == {"detail", "code"}
    assert cause in body["detail"]


class Visitor(httpx.Client):
    def __init__(self, url):
        super().__init__(base_url=f"{url}/api", trust_env=False, verify=False, timeout=30)

    def start(self, format="match", **settings):
        return accepted(self.post("/games", json={"format": format, **settings}))

    def read(self, game):
        return accepted(self.get(f"/games/{game['id']}"))

    def attempt(self, game, **action):
        return self.post(f"/games/{game['id']}/actions", json={"seq": game["seq"], **action})

    def act(self, game, **action):
        return accepted(self.attempt(game, **action))

    def play(self, game, choose=first_choice, until=lambda game: False):
        while game["turn"] and not until(game):
            game = self.act(game, **choose(game))
        return game
