import pytest

from shutbox.engine.rules import Rules
from shutbox.engine.tiles import tiles_of
from shutbox.engine.variants import VARIANTS


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"tiles": 1}, "tiles must be a whole number from 2 to 24"),
        ({"tiles": 25, "dice": 4}, "from 2 to 24"),
        ({"tiles": "9"}, "not '9'"),
        ({"dice": True}, "not True"),
        ({"dice": 5}, "from 1 to 4"),
        ({"tiles": 13}, "Tile 13 could never be shut"),
        ({"dice": 1}, "Tile 9 could never be shut"),
        ({"dice": 3, "cover": "faces"}, "need cover 'any'"),
        ({"cover": "all"}, "any, faces, two, single"),
        ({"one_die": None}, "one_die must be one of"),
        ({"tiles": 13, "dice": 3, "scoring": "digits"}, "at most 12 tiles"),
        ({"start": []}, "at least one tile"),
        ({"start": 4}, "at least one tile"),
        ({"start": [1, 10]}, "from 1 to 9, not 10"),
        ({"start": [2, 2]}, "twice"),
        ({"start": [4, 5], "first": 2}, "must be open"),
        ({"first": 0}, "from 1 to 9"),
        ({"bust": 13}, "from 1 to 12"),
    ],
)
def test_settings_that_make_no_game_are_refused(settings, cause):
    with pytest.raises(ValueError, match=cause):
        Rules(**settings)


def test_rules_are_equal_however_they_were_written():
    assert Rules(start=[5, 4]) == Rules(start={4, 5})
    assert hash(Rules(start=range(1, 10))) == hash(Rules())


def test_every_variant_is_a_different_game():
    assert len({Rules.variant(name) for name in VARIANTS}) == 19


def test_a_variant_can_be_changed():
    assert Rules.variant("jackpot", tiles=10) == Rules(tiles=10, cover="single", one_die="never")
    assert tiles_of(Rules.variant("even-stevens").fresh) == (2, 4, 6, 8)
    with pytest.raises(ValueError, match="classic, digital"):
        Rules.variant("poker")
