"""A club: its week, a night, the season, its members and its television."""

from random import Random

from playwright.sync_api import expect

from tests.browser.tours import AWKWARD_NAMES, other_device
from tests.kit.clubs import Club, score
from tests.kit.visitor import Visitor

REGULARS = "Alf Bea Col Dot Ed Flo Gus Hal Ivy Jo Kit Len Mo Ned Oli Pat Ray Sal Tom Una Vic"
LONG_NAMES = ["Maximiliane Müller", "Christopher", "Mary-Anne Featherstone"]


def a_busy_club(player, server):
    """This browser keeps it. It has 30 members, a week of Dailies behind it, and two nights."""
    random, today = Random(1), server.now
    with other_device(player, server) as ann, Visitor(server.url) as bo:
        club = Club(ann, "The Fox & Hounds").add(*AWKWARD_NAMES[1:], *REGULARS.split())
        club.add(*LONG_NAMES)
        club.join(bo, AWKWARD_NAMES[0])
        for day in range(9):
            server.now = today + day * 86400
            for visitor in (ann, bo) if day % 3 else (ann,):
                score(server, visitor, random.randrange(380, 520))
        club.enter("2026-06-19", **{name: [random.randrange(30)] for name in club.ids})
        club.enter(
            "today",
            **{name: [random.randrange(30), 0][: n % 2 + 1] for n, name in enumerate(club.ids)},
        )
    server.now = today
    return club


def a_club(player, server):
    player.visit("/clubs").heading("Clubs")
    yield "clubs"
    player.page.get_by_label("The club’s name").fill("The Smiths")
    player.press(player.button("Make the club"))
    player.heading("Invite the others")
    yield "club-new"
    player.follow("Night")
    player.page.get_by_role("checkbox").first.check()
    yield "club-come"
    path = a_busy_club(player, server).path
    server.set_time("2026-06-23T20:00Z")
    for name, ending in {
        "week": "",
        "won": "/weeks/2026-06-15",
        "season": "/seasons",
        "tv": "/tv",
    }.items():
        player.visit(path + ending)
        yield f"club-{name}"
    player.visit(f"{path}/members").unfold("Bo")
    yield "club-members"
    player.visit(f"{path}/nights").page.get_by_role("checkbox", name="7", exact=True).check()
    yield "club-night"
    player.context.clear_cookies()
    player.visit(path).press(player.button("Join the club"))
    expect(player.button("Alf")).to_be_visible()
    yield "club-join"


TOURS = [a_club]
