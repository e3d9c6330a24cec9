"""The standings, held to a plain version that reads the rules word for word."""

from fractions import Fraction
from itertools import count

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from shutbox.service.clubs.standings import scored_night
from shutbox.store.queries.clubs.night_queries import Score
from tests.kit.clubs import Club, score
from tests.kit.visitor import accepted

NAMES = ("Ann", "Bo", "Cy", "Di")
ONE_SERVER = settings(max_examples=20, suppress_health_check=list(HealthCheck))
rows = st.lists(st.none() | st.integers(0, 3), max_size=5)


def place(key, keys):
    return 1 + sum(other > key for other in keys)


def plain_night(sheet):
    """By name, the rank and the points of each who has a box."""
    boxes = {name: [box for box in row if box is not None] for name, row in sheet.items()}
    most = max(map(len, boxes.values()), default=0)
    played = {name: own for name, own in boxes.items() if own}
    good = {name: -Fraction(sum(o), len(o)) for name, o in played.items() if len(o) >= most / 2}
    return dict.fromkeys(played, (None, 1)) | {
        name: (place(own, good.values()), 1 + sum(other < own for other in good.values()))
        for name, own in good.items()
    }


@given(st.lists(rows, max_size=12))
def test_a_night(sheet):
    scored = scored_night([Score(name, name, row) for name, row in enumerate(sheet)])
    found = {row.member_id: (row.rank, row.points) for row in scored if row.points}
    assert found == plain_night(dict(enumerate(sheet)))


@ONE_SERVER
@given(
    st.lists(
        st.tuples(
            st.integers(1, 3),
            st.sampled_from(NAMES),
            st.integers(1, 3),
            st.none() | st.integers(0, 2),
        ),
        min_size=8,
        max_size=24,
    )
)
def test_a_season_after_any_entries_and_corrections(ann, entries):
    club, sheets = (
        Club(ann).add(*NAMES[1:]),
        {day: {n: [None] * 3 for n in NAMES} for day in (1, 2, 3)},
    )
    for day, name, round, penalty in entries:
        accepted(ann.put(club.cell(name, round, f"2026-06-0{day}"), json={"penalty": penalty}))
        sheets[day][name][round - 1] = penalty
    nights = list(map(plain_night, sheets.values()))
    own = {name: [night[name] for night in nights if name in night] for name in NAMES}
    keys = {n: (sum(p for _, p in o), sum(r == 1 for r, _ in o)) for n, o in own.items() if o}
    expected = [(n, place(key, keys.values()), *key, len(own[n])) for n, key in keys.items()]
    found = club.table("/season", "rank", "points", "wins", "nights")
    assert found == sorted(expected, key=lambda row: row[1])
    ann.delete(club.path)


def test_a_week(server, visit):
    people, weeks = {name: visit() for name in NAMES}, count()
    club, monday = Club(people["Ann"]), server.now
    for name in NAMES[1:]:
        club.join(people[name], name)
    week = st.lists(st.sampled_from([None, None, 400, 450]), min_size=7, max_size=7)

    @ONE_SERVER
    @given(st.fixed_dictionaries(dict.fromkeys(NAMES, week)))
    def check(played):
        first = monday + next(weeks) * 7 * 86400
        for day in range(7):
            server.now = first + day * 86400
            for name in (name for name in NAMES if played[name][day]):
                score(server, people[name], played[name][day])
        sums = {n: sum(sorted(filter(None, days))[-5:]) for n, days in sorted(played.items())}
        expected = [
            (n, place(s, sums.values()) if s else None, s, played[n]) for n, s in sums.items()
        ]
        found = club.table("/weeks/this", "rank", "points", "days")
        assert found == sorted(expected, key=lambda row: -row[2])

    check()
