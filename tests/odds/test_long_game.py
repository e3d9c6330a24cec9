from functools import cache

import pytest

from shutbox.engine.rules import Rules
from shutbox.engine.tiles import mask_of, tiles_of
from shutbox.odds.solver.long_game import LongGame
from tests.kit import reference


@pytest.mark.parametrize(("tiles", "chance"), [(9, 0.561578971), (4, 0.605962531)])
def test_known_values(tiles, chance):
    assert LongGame(Rules(tiles=tiles)).value == pytest.approx(chance, abs=1e-9)


@pytest.mark.parametrize(
    "rules",
    [Rules(tiles=4), Rules(tiles=4, cover="single", one_die="forced"), Rules(tiles=4, dice=1)],
)
def test_following_its_choices_gives_its_value(rules):
    best, fresh = LongGame(rules), reference.fresh(rules)

    @cache
    def wins(own, doubled, turns):
        """The chance for whoever is to throw, looking so many turns ahead."""
        if not own or not turns:
            return 0.5 if own else 1
        chance = 0
        for dice, odds in reference.throws(best.count(mask_of(own), doubled)):
            double = doubled or (len(dice) == 2 and dice[0] == dice[1])
            if reference.moves(rules, own, dice):
                move = tiles_of(best.move(mask_of(own), dice, double))
                chance += odds * wins(own - set(move), double, turns)
            elif double or own == fresh:
                chance += odds * wins(own, False, turns - 1)
            else:
                chance += odds * (1 - wins(fresh - own, False, turns - 1))
        return chance

    assert [wins(fresh, False, turns) for turns in range(150)][-1] == pytest.approx(best.value)
