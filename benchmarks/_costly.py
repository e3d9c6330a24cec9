"""For every route, the requests that might be its costliest. `stalls` checks that none lacks one.

Each is made from a number that rises with every request, so that no cache can help.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from typing import get_args
from urllib.parse import quote

from benchmarks import _uploads
from benchmarks._big_class import BigClass
from benchmarks._big_club import BigClub
from benchmarks._big_history import LONG_GAMES, BigHistory
from shutbox.engine.operations import Operation
from shutbox.engine.rules import Cover, OneDie
from shutbox.server.cookies import TABLET
from shutbox.server.limits.guards import LARGEST_HEAD


@dataclass(frozen=True)
class Ask:
    method: str
    path: str
    body: object = None  # bytes are sent as they are
    header: str = ""


Candidates = dict[str, Callable[[int], Ask]]

MARKS = "a" + "\u0315\u0300" * 16_000  # in the order that takes longest to normalise
UNKNOWN_FIELDS = {f"{number:x}": 0 for number in range(7000)}
TWELVE = list(range(1, 13))
HARDEST_BOX: dict[str, object] = {"rows": 2, "operations": get_args(Operation)}
LONG_RULES = [
    {"tiles": 12, "cover": cover, "one_die": one_die, "scoring": scoring}
    for scoring, one_die, cover in product(
        ("sum", "count", "digits"), get_args(OneDie), get_args(Cover)
    )
]


def costly_requests(history: BigHistory) -> dict[str, Candidates]:
    def long_game(method: str, ending: str, body: object = None) -> Candidates:
        def ask(number: int) -> Ask:
            return Ask(method, f"/api/games/{history.finished[number % LONG_GAMES]}{ending}", body)

        return {"a game of 26,000 events": ask}

    def only(method: str, path: str, about: str = "as it is") -> Candidates:
        return {about: lambda _: Ask(method, f"/api{path}")}

    def odd_bodies(method: str, path: str, **fields: object) -> Candidates:
        return {
            "7,000 unknown fields": lambda _: Ask(method, f"/api{path}", fields | UNKNOWN_FIELDS)
        }

    def marks(method: str, path: str) -> Candidates:
        return {"32,000 combining marks": lambda _: Ask(method, f"/api{path}", {"name": MARKS})}

    def entry(game_id: str, seq: int, tiles: list[int]) -> Ask:
        body = {"seq": seq, "type": "leave", "tiles": tiles}
        return Ask("POST", f"/api/games/{game_id}/actions", body)

    challenge, first = f"/challenges/{history.challenge}", f"/games/{history.tables[0]}"
    return {
        "health": only("GET", "/health"),
        "start_game": {
            "long games against hard": lambda n: Ask("POST", "/api/games", _long_table(n)),
            "eleven hard computers first": lambda n: Ask("POST", "/api/games", _big_table(n)),
            "a race with every operation": lambda n: Ask("POST", "/api/games", _race(n)),
            "100 seats of unknown fields": lambda _: Ask("POST", "/api/games", _bad_seats()),
            **odd_bodies("POST", "/games", format="match"),
        },
        "read_game": long_game("GET", ""),
        "act": {
            "an entry that plays 6,800 events": lambda n: entry(history.tables[n], 0, TWELVE),
            "illegal, in games of 20,000 events": lambda n: entry(
                history.unfinished[n % LONG_GAMES], 20_000, [13]
            ),
            **odd_bodies("POST", f"{first}/actions", type="roll"),
        },
        "read_record": long_game("GET", "/record"),
        "upload_record": {
            "a record of 40,000 events": lambda n: Ask("POST", "/api/records", _uploads.longest(n)),
            "4 MB of open tiles": lambda _: Ask("POST", "/api/records", _uploads.many_tiles()),
            "4 MB of empty lists": lambda _: Ask("POST", "/api/records", _uploads.empty_lists()),
        },
        "read_review": long_game("GET", "/review"),
        "watch": long_game("GET", "/stream"),
        "link_as_qr": long_game("GET", "/qr"),
        "class_link_as_qr": {
            "nearly the longest link": lambda n: _class_code(f"{n:a<460}"),
            "a link of 12 KB": lambda _: _class_code("a" * 12_000),
        },
        "join": long_game("POST", "/join", {}) | marks("POST", f"{first}/join"),
        "add_television": only("POST", "/televisions"),
        "read_television": only("GET", f"/televisions/{'b' * 20}"),
        "show_on_television": long_game("POST", "/television", {"code": "BCDFGH"})
        | odd_bodies("POST", f"{first}/television", code="BCDFGH"),
        "list_variants": only("GET", "/variants"),
        "try_settings": {
            "a default limit for 24 tiles": lambda n: query("tables/trial?table", _huge_table(n)),
            "eleven hard computers": lambda n: query("tables/trial?table", _big_table(n)),
        },
        "advise": {
            "12 tiles and 4 dice": lambda n: query("advice?question", _question(n)),
            "two rows and every operation": lambda n: query("advice?question", hardest_question(n)),
            "every move of those, explained": lambda n: query("advice?question", _explained(n)),
            "10,000 parameters": lambda _: Ask("GET", "/api/advice?" + "a=&" * 10_000),
            "12 KB of escapes": lambda _: Ask("GET", "/api/advice?question=" + "%5B" * 4090),
        },
        "prepare_lab": {
            "12 tiles and 4 dice": lambda n: query("lab?question", _lab(n, dice=4)),
            "12 tiles and every operation": lambda n: query(
                "lab?question", _lab(n, operations=get_args(Operation))
            ),
        },
        "read_daily": only("GET", "/daily/today", "with 5,000 matches"),
        "read_daily_board": only("GET", "/daily/today/leaderboard?page=400", "20,000 entries"),
        "read_puzzles": only("GET", "/daily/today/puzzles"),
        "read_puzzle_answers": only("GET", "/daily/today/puzzles/answers"),
        "read_practice": only("GET", "/puzzles/practice", "with 5,000 matches"),
        "answer_puzzle": odd_bodies("POST", "/puzzles/practice-1/answers")
        | {
            "each goal": lambda n: Ask(
                "POST", f"/api/puzzles/practice-{n}-12-{n % 5}-2175-66/answers", {"tiles": [12]}
            )
        },
        "create_challenge": odd_bodies("POST", "/challenges")
        | {"with 5,000 matches": lambda _: Ask("POST", "/api/challenges", {})},
        "read_challenge": only("GET", challenge, "with 5,000 matches"),
        "read_challenge_board": only("GET", f"{challenge}/leaderboard?page=400", "20,000 entries"),
        "get_identity": only("POST", "/me"),
        "read_identity": only("GET", "/me"),
        "rename": marks("PATCH", "/me") | odd_bodies("PATCH", "/me"),
        "new_recovery_secret": only("POST", "/me/recovery"),
        "recover": odd_bodies("POST", "/me/devices"),
        "preview_join": odd_bodies("POST", "/me/devices/trial"),
        "forget_other_devices": only("DELETE", "/me/devices"),
        "my_games": only("GET", "/me/games", "5,000 matches and challenges, and 6 long games"),
        "all_my_games": only("GET", "/me/history?page=250", "5,000 matches"),
        "export_everything": only("GET", "/me/export", "5,000 matches and 12 long games"),
        "export_results": only("GET", "/me/export.csv", "5,000 matches and 12 long games"),
        **_of_clubs(history.club),
        **_of_classes(history.live_class),
        "the page": {
            "30 KB of languages": lambda _: Ask("GET", "/", header=_long("Accept-Language", "a,")),
            "30 KB of cookies": lambda _: Ask("GET", "/", header=_long("Cookie", "a=;")),
            "the API's description": lambda _: Ask("GET", "/openapi.json"),
        },
        # Last, since they take the history with them.
        "replace_club_link": only("POST", f"/clubs/{'b' * 20}/link", "of no club"),
        "delete_club": only("DELETE", f"/clubs/{history.club.link}", "200 members and 200 nights"),
        "delete_my_data": only("DELETE", "/me", "5,000 matches and 12 long games"),
    }


def _of_clubs(club: BigClub) -> dict[str, Candidates]:
    def full(
        method: str, ending: str = "", body: Callable[[int], object] = lambda _: None
    ) -> Candidates:
        def ask(number: int) -> Ask:
            member = club.members[1 + number % (len(club.members) - 1)]
            path = ending.format(member=member, night=club.night)
            return Ask(method, f"/api/clubs/{club.link}{path}", body(number))

        return {"200 members and 200 nights": ask}

    return {
        "create_club": {"one after another": lambda n: Ask("POST", "/api/clubs", {"name": f"{n}"})},
        "read_club": full("GET"),
        "change_club": full("PATCH", "", lambda n: {"name": f"{n}"}),
        "club_link_as_qr": full("GET", "/qr"),
        "show_club_on_television": full("POST", "/television", lambda _: {"code": "BCDFGH"}),
        "join_club": full("POST", "/join", lambda _: {}),
        "add_member": full("POST", "/members", lambda _: {"name": MARKS}),
        "change_member": full("PATCH", "/members/{member}", lambda n: {"keeper": n < 300}),
        "read_week": full("GET", f"/weeks/{club.last_week[0]}"),
        "read_past_weeks": full("GET", "/weeks"),
        "read_night": full("GET", "/nights/{night}"),
        "set_present": full("PUT", "/nights/{night}/players/{member}", lambda _: {"present": True}),
        "enter_box": full("PUT", "/nights/{night}/boxes/{member}/1", lambda n: {"penalty": n % 46}),
        "export_nights": full("GET", "/nights.csv"),
        "read_latest_season": full("GET", "/season"),
        "read_season": full("GET", "/seasons/1"),
        "start_season": full("POST", "/seasons", lambda _: {"starts": "2000-01-01"}),
        "remove_season": full("DELETE", "/seasons?starts=2000-01-01"),
        "remove_member": full("DELETE", "/members/{member}"),
    }


def _of_classes(live: BigClass) -> dict[str, Candidates]:
    def full(method: str, path: str, body: object = None) -> Candidates:
        def ask(number: int) -> Ask:
            address = path.format(code=live.code, projector=live.projector, number=number)
            return Ask(method, f"/api{address}", body, f"Cookie: {TABLET}={live.token}")

        return {"60 tablets with 400 facts each": ask}

    fact = {"dice": [3, 4], "help": 1, "done": True}
    return {
        "open_class": full("POST", "/classes", {}),
        "my_classes": full("GET", "/classes"),
        "read_class": full("GET", "/classes/{code}"),
        "change_class": full("PATCH", "/classes/{code}", {"open": True}),
        "join_class": full("POST", "/classes/{code}/join", {}),
        "report_fact": full("PUT", "/classes/{code}/facts/{number}", fact),
        "report_tablet": full("PUT", "/classes/{code}/tablet", {}),
        "read_projector": full("GET", "/projectors/{projector}"),
        "live_class_as_qr": full("GET", "/projectors/{projector}/qr"),
        "show_class_on_television": full(
            "POST", "/projectors/{projector}/television", {"code": "BCDFGH"}
        ),
        "remove_tablet": full("DELETE", "/classes/{code}/pupils/red-bear"),
        "end_class": full("DELETE", "/classes/{code}"),
    }


def query(path: str, asked: object) -> Ask:
    return Ask("GET", f"/api/{path}={quote(json.dumps(asked))}")


def _class_code(query: str) -> Ask:
    return Ask("GET", f"/api/class/qr?address=/learn%3F{query}")


def _long(header: str, part: str) -> str:
    return f"{header}: {part * ((LARGEST_HEAD - 2000) // len(part))}"


def _question(number: int) -> object:
    rules = {"tiles": 12, "dice": 4, "scoring": "digits"}
    return {"rules": rules, "open": TWELVE, "goal": f"at-most:{number + 1000}"}


def hardest_question(number: int) -> object:
    return {"rules": HARDEST_BOX, "open": list(range(1, 19)), "goal": f"at-most:{number}"}


def _explained(number: int) -> object:
    asked = {"rules": HARDEST_BOX, "open": list(range(1, 19)), "goal": f"at-most:{number}"}
    return asked | {"dice": [6, 6], "explain": True}


def _lab(number: int, **settings: object) -> object:
    rules = {"tiles": 12, "one_die": get_args(OneDie)[number % 7], "bust": number // 7 % 4 + 1}
    return {"rules": rules | settings, "players": ["easy", "hard"]}


def _race(number: int) -> object:
    rules = HARDEST_BOX | {"tiles": 9 - number % 2, "one_die": get_args(OneDie)[number % 7]}
    return {
        "format": "race",
        "rules": rules,
        "seats": [*[{"computer": "hard"}] * 11, {"name": "Hog"}],
    }


def _long_table(number: int) -> object:
    seats = [{"computer": "hard"}, {"name": "Hog"}]
    return {"format": "long", "rules": LONG_RULES[number % len(LONG_RULES)], "seats": seats}


def _big_table(number: int) -> object:
    rules = {"tiles": 12, "dice": 4, "first": number % 12 + 1, "bust": number // 12 % 24 + 1}
    seats = [*[{"computer": "hard"}] * 11, {"name": "Hog", "hints": True}]
    return {"format": "drop-out", "rules": rules, "seats": seats}


def _huge_table(number: int) -> object:
    rules = {"start": [tile for tile in range(1, 25) if not number << 14 >> (tile - 1) & 1]}
    seats = [{"name": "Hog"}] * 2
    return {"format": "drop-out", "variant": "the-300", "rules": rules, "seats": seats}


def _bad_seats() -> object:
    return {"format": "rounds", "seats": [{f"{number:x}": 0 for number in range(70)}] * 100}
