"""Every figure on the strategy page, from the solver."""

from functools import cache
from typing import Any, get_args

from shutbox.engine.levels import Level
from shutbox.engine.rules import Rules
from shutbox.odds.library.contest import contest
from shutbox.odds.library.functions import duel_of, evaluate, solve

BOXES = ("junior", "classic", "ten", "full-house")


@cache
def strategy_figures() -> dict[str, Any]:
    classic = Rules()
    best, fresh = solve(classic), range(1, classic.tiles + 1)
    moves = {
        total: best.moves(fresh, dice=(total // 2, total - total // 2)) for total in range(2, 13)
    }
    players = {level: evaluate(classic, level) for level in get_args(Level)}
    matches = duel_of(players["hard"], players["medium"], rounds=5)
    return {
        "left_by_player": {level: each.expected_penalty for level, each in players.items()},
        "after_a_seven": moves[7],
        "openings": {total: ranked[0] for total, ranked in moves.items()},
        "shut_by_variant": {name: solve(Rules.variant(name), "shut").value for name in BOXES},
        "shut_with_two_dice": solve(Rules(one_die="never"), "shut").value,
        "second_share": 1 - contest(classic).value,
        "best_against_medium": matches.win + matches.draw / 2,
    }
