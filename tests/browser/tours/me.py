"""A history of several pages, and the ways to take it elsewhere."""

from playwright.sync_api import expect

from shutbox.engine.formats import Rounds
from shutbox.engine.rules import Rules
from shutbox.play.setup import Seat, Setup
from tests.browser.tours import finish_by_api, named, other_device
from tests.kit.device_records import MATCH, device_record
from tests.kit.visitor import Visitor, accepted, first_choice, last_choice


def unfinished_tables(player, server):
    """In a lobby, awaiting a friend, on one device, and awaiting the player."""
    vacant, wide = {"open": True}, "W" * 24
    with other_device(player, server) as same, Visitor(server.url) as friend:
        same.start("race", seats=[*named("Ann"), {"computer": "easy"}, vacant, vacant])
        for host, guest, names in ((friend, same, [wide, "Ann"]), (same, friend, ["Ann", wide])):
            server.now += 60
            game = host.start("drop-out", seats=[*named(names[0]), vacant])
            accepted(guest.post(f"/games/{game['id']}/join", json={"name": names[1]}))
        same.start("drop-out", seats=named("Ann", "Bo", "Cy", "Dee", "Eve"))


def a_long_history(player, server):
    player.visit("/recover").heading("Carry on here")
    yield "recover-paste"
    with other_device(player, server) as same:
        for _ in range(12):
            same.start("rounds", seats=named("Ann"))
        same.post("/me/devices", json=same.post("/me/recovery").json(), headers={"Cookie": ""})
    unfinished_tables(player, server)
    for level, choose in (("medium", first_choice), ("easy", last_choice), ("easy", first_choice)):
        server.now += 3600
        finish_by_api(player, server, choose, level=level)
        finish_by_api(player, server, format="rounds", rounds=1, seats=named("Ann", "Bo"))
    with other_device(player, server) as same:
        for setup in (MATCH, Setup(Rounds(1), Rules(), (Seat(), Seat("easy")))):
            server.now += 60
            accepted(same.post("/records", json=device_record(setup)))
    player.visit("/me").page.get_by_label("Kind of match").scroll_into_view_if_needed()
    yield "my-costs"
    player.follow("All my games")
    player.heading("All my games")
    expect(player.page.get_by_text("On the device")).to_have_count(2)
    yield "all-games"
    player.visit("/me/data").button("Sign out my other device").scroll_into_view_if_needed()
    yield "my-devices"


TOURS = [a_long_history]
