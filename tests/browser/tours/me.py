"""A history of several pages, and the ways to take it elsewhere."""

from tests.browser.tours import finish_by_api, named, other_device
from tests.kit.visitor import first_choice, last_choice


def a_long_history(player, server):
    player.visit("/recover").heading("Carry on here")
    yield "recover-paste"
    with other_device(player, server) as same:
        for _ in range(16):
            same.start("rounds", seats=named("Ann"))
        same.post("/me/devices", json=same.post("/me/recovery").json(), headers={"Cookie": ""})
    for level, choose in (("hard", first_choice), ("easy", last_choice), ("easy", first_choice)):
        server.now += 3600
        finish_by_api(player, server, choose, level=level)
        finish_by_api(player, server, format="rounds", rounds=1, seats=named("Ann", "Bo"))
    player.visit("/me").page.get_by_label("Kind of match").scroll_into_view_if_needed()
    yield "my-costs"
    player.follow("All my games")
    player.heading("All my games")
    yield "all-games"
    player.visit("/me/data").button("Sign out my other device").scroll_into_view_if_needed()
    yield "my-devices"


TOURS = [a_long_history]
