"""Random requests, most of them sound, made from whatever the Python engine offers."""

from collections.abc import Sequence
from random import Random
from typing import Any, get_args

from shutbox.engine import rack
from shutbox.engine.formats import FORMATS
from shutbox.engine.levels import Level
from shutbox.engine.rule_errors import RuleError
from shutbox.engine.rules import FACES, Rules
from shutbox.engine.settings import Setting, played_settings, settings_of
from shutbox.engine.tiles import tiles_of
from shutbox.play.offered import offered
from shutbox.play.views import GameView

Json = dict[str, Any]

OFFERED = offered()
LEVELS = get_args(Level)
NAMES = ["Ann", "  Zoë\u3000", "李", "🎲", "e\u0301" * 24, "\u200dA", "<b>"]
BAD_NAMES = ["", " \u2800", "\u0301", "x" * 25, "A\n", "A\u202eB", "a" + "\u0301" * 200]
NONSENSE: list[Any] = [
    None,
    "5",
    1.5,
    True,
    [],
    [0],
    [1, 1],
    [-1],
    {},
    0,
    -1,
    99,
    10**15 + 1,
    2**53,
]
GOALS = ["lowest", "shut", "fastest", "at-most:3", " At_Most=12 ", "at-most:1234", "soon"]


def any_rules(random: Random, most_tiles: int) -> Json:
    """Each setting is drawn alone, so they may not go together."""
    tiles = random.randint(2, most_tiles)
    often = ("one_die", "cover", "dice", "operations")
    return {
        each.name: _value(random, each, {"tiles": tiles, "dice": 2})
        for each in played_settings(Rules)
        if random.random() < (0.4 if each.name in often else 0.2)
    } | {"tiles": tiles}


def _value(random: Random, setting: Setting, others: Json) -> Any:
    most = setting.most * others.get(setting.times or "", 1)
    among: Sequence[Any] = setting.choices or range(setting.least, most + 1)
    if setting.many:
        draw = random.choices if setting.choices else random.sample
        return draw(among, k=random.randint(0, len(among)))
    return most if setting.name == "rows" else random.choice(among)


def sound_rules(random: Random, most_tiles: int) -> Json:
    """With two rows, a row is at most half as long, unless any box will do."""
    while True:
        rules = any_rules(random, most_tiles)
        try:
            if Rules(**rules).tiles * rules.get("rows", 1) <= most_tiles:
                return rules
        except RuleError:
            continue


def table(random: Random, format_name: str, rules: Json) -> Json:
    """Its format may not suit its box."""
    short: dict[str, Sequence[Any]] = {"rounds": [1, 1, 2, 2, 3], "limit": [1, 5, 10, 20, 45]}
    kind: type = FORMATS[format_name]
    own = {
        each.name: random.choice([None, *short.get(each.name, each.choices or [each.least])])
        for each in settings_of(kind)
    }
    small = rules.get("tiles", Rules.tiles) <= 12 or random.random() < 0.1

    def person() -> Json:
        return {"name": random.choice(NAMES), "hints": small and random.random() < 0.6}

    count = random.choice([1, 2, 2, 2, 2, 3, 3, 4]) if random.random() < 0.98 else OFFERED["seats"]
    others = (random.choice([None, *LEVELS[: 3 if small else 2]]) for _ in range(count - 1))
    seats = [person(), *({"computer": level} if level else person() for level in others)]
    random.shuffle(seats)
    return {
        "format": format_name,
        **own,
        "rules": rules,
        "seats": seats,
        "real_dice": random.random() < 0.3,
        "no_hurry": count % 2 == 0,
        "lesson": random.random() < (0.5 if count == 1 else 0.02),
    }


def trial(random: Random, most_tiles: int) -> Json:
    rules = random.choice([any_rules, sound_rules])(random, most_tiles)
    body = table(random, random.choice(list(OFFERED["formats"])), rules)
    odd_seats: list[Json] = [{"name": random.choice(BAD_NAMES)}, {"open": True}, {}]
    if random.random() < 0.3:
        body["seats"][0] = random.choice([*odd_seats, odd_seats[0], {"computer": "easy"}])
    if random.random() < 0.05:
        body["seats"] *= random.choice([0, 7, 51])
    return _perhaps_spoilt(random, body, random.choice([body, rules, *body["seats"][:1]]))


def question(random: Random, rules: Json) -> Json:
    box = Rules(**rules)
    open = sum(random.choice([0, *each, *each]) for each in rack.columns(box.tiles, box.rows))
    tiles = list(tiles_of(random.choice([open & box.fresh] * 6 + [open >> 1, box.fresh])))
    dice = _faces(random, random.choice([0, 1, box.dice, box.dice, box.dice]))
    body = {
        "rules": dict(rules),
        "open": random.choice([tiles] * 3 + [tiles[:3]]),
        "dice": random.choice([dice] * 4 + [None, [sum(dice)], [7, 1]]),
        "goal": random.choice(GOALS[: random.choice([3, len(GOALS)])]),
        "move": random.choice([None, sorted(set(dice)), [sum(dice)]]),
    }
    return _perhaps_spoilt(random, body, body)


def action(random: Random, game: GameView) -> Json:
    """Mostly the next step of play, and now and then anything at all."""
    turn, box = game["turn"], game["rules"]
    final = {"unless_final": random.random() < 0.3}
    if turn is None or random.random() < 0.1:
        tiles = random.choices(range(box["tiles"] * box.get("rows", 1) + 1), k=random.randint(0, 3))
        seat = random.choice([None, *range(len(game["seats"]) + 1)])
        odd: list[Json] = [
            {"type": "roll", "count": random.randint(0, 3)},
            {"type": "roll", "dice": [random.randint(0, 7) for _ in range(random.randint(1, 2))]},
            {"type": random.choice(["shut", "leave"]), "tiles": tiles, **final},
            *[{"type": random.choice(["hand-over", "take-back"]), "seat": seat}] * 2,
            *[{"type": "undo"}] * (1 if turn else 3),
            *[{"type": "rematch"}] * (1 if turn else 3),
        ]
        body = random.choice(odd)
        return _perhaps_spoilt(random, body, body)
    if game["real_dice"] and random.random() < 0.1:
        left = random.sample(turn["open"], random.randint(0, len(turn["open"])))
        return {"type": "leave", "tiles": left, **final}
    if turn["dice"]:
        return {"type": "shut", "tiles": random.choice(turn["moves"])[::-1], **final}
    count = random.choice(turn["counts"])
    if game["real_dice"]:
        return {"type": "roll", "dice": _faces(random, count), **final}
    return {"type": "roll", "count": random.choice([count, None])}


def _faces(random: Random, count: int) -> list[int]:
    return [random.randint(1, FACES) for _ in range(count)]


def _perhaps_spoilt(random: Random, body: Json, part: Json) -> Json:
    if random.random() < 0.15:
        part[random.choice([*part, "colour"])] = random.choice(NONSENSE)
    return body
