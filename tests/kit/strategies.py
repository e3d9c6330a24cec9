"""Random settings, for property tests."""

from typing import get_args

from hypothesis import strategies as st

from shutbox.engine.rules import Cover, OneDie, Rules, Scoring


@st.composite
def rules(draw, most_tiles=24, most_dice=4):
    dice = draw(st.sampled_from([2, 2, 1, *range(3, most_dice + 1)]))
    tiles = draw(st.sampled_from(range(min(most_tiles, 6 * dice), 1, -1)))
    start = draw(st.none() | st.sets(st.integers(1, tiles), min_size=1))
    return Rules(
        tiles=tiles,
        dice=dice,
        cover=draw(st.sampled_from(get_args(Cover))) if dice <= 2 else "any",
        one_die=draw(st.sampled_from(get_args(OneDie))),
        scoring=draw(
            st.sampled_from([s for s in get_args(Scoring) if tiles <= 12 or s != "digits"])
        ),
        start=start,
        first=draw(st.none() | st.sampled_from(sorted(start or range(1, tiles + 1)))),
        bust=draw(st.none() | st.integers(1, 6 * dice)),
    )


seeds = st.binary(min_size=32, max_size=32)
