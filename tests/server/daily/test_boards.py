from collections import Counter
from random import Random

from shutbox.store.queries import board_queries, visitor_queries
from tests.kit.databases import on_both_databases
from tests.kit.visitor import accepted, refused


@on_both_databases
def test_ranks_and_pages_agree_with_a_plain_sort(server, ann):
    mine = server.play(ann, ann.start("daily"))["seats"][0]["points"]
    random = Random(1)
    others = [mine + random.randint(-4, 8) for _ in range(130)]

    def fill(db):
        for number, points in enumerate(others):
            visitor_queries.add(db, f"v{number}", f"No. {number}", 0)
            board_queries.enter(db, "2026-06-15", f"v{number}", points, (), server.now + 1 + number)

    server.services.resources.database.write(fill)
    pages = [accepted(ann.get(f"/daily/today/leaderboard?page={page}")) for page in (1, 2, 3, 4)]

    names = [accepted(ann.get("/me"))["name"], *(f"No. {number}" for number in range(130))]
    scores = [mine, *others]
    expected = [
        (1 + sum(other > points for other in scores), name, points)
        for points, name in sorted(zip(scores, names, strict=True), key=lambda pair: -pair[0])
    ]
    assert [len(page["entries"]) for page in pages] == [50, 50, 31, 0]
    assert [
        (e["rank"], e["name"], e["points"]) for page in pages for e in page["entries"]
    ] == expected
    for page in pages:
        assert (page["players"], page["pages"]) == (131, 3)
        spread = [(each["points"], each["players"]) for each in page["spread"]]
        assert spread == sorted(Counter(scores).items(), reverse=True)
        assert page["me"]["rank"] == 1 + sum(other > mine for other in others)
        assert page["percentile"] == 100 * sum(other < mine for other in others) // 130
    refused(ann.get("/daily/today/leaderboard?page=0"), 422, "bad-input", "'page'")
